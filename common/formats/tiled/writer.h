/* Writes the parts of one Tiled file, in the same way for JSON and XML.
 *
 * A part is an object or an element, and its values are keys or attributes, so they come before
 * the parts within it. What its extra keeps is added as it closes. */
#pragma once

#include "formats/tiled.h"
#include "formats/tiled/reader.h"

enum {
  PF_MOST_KEYS = 40, /* that the model writes for one part */
};

/* An open part, or an open JSON array. */
typedef struct {
  const char *name;
  const PfExtra *extra;
  PfKeptList kept;
  bool is_array;
  bool is_inline; /* all on one line, in JSON */
  bool is_empty;  /* in XML, still within its start tag */
  bool has_text;  /* so its end tag follows directly */
  int key_count;
  const char *keys[PF_MOST_KEYS];
} PfOpenPart;

typedef struct {
  const char *path;
  bool xml;
  unsigned habits;                /* of the whole file */
  bool is_trial;                  /* only the losses are wanted */
  bool keeps_filed_ids;           /* of objects; see ids.c */
  bool is_saving;                 /* what is built in gets copied */
  const PfRelocation *relocation; /* may be NULL */
  PfWatcher watcher;
  size_t work, done; /* in cells */
  GString *text;
  GArray *open;      /* PfOpenPart */
  PfOpenPart *part;  /* the last of those */
  GHashTable *paths; /* their references */
  GPtrArray *losses; /* sentences */
  GError *error;
} PfWriter;

/* `extra` is the file's own, and `path` is borrowed. Its extension picks the format, and otherwise
 * the file keeps the one that it came in. */
void pf_writer_init (PfWriter *writer, const char *path, const PfExtra *extra);
GBytes *pf_writer_finish (PfWriter *writer, GError **error);
void pf_writer_clear (PfWriter *writer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PfWriter, pf_writer_clear)

void pf_writer_lose (PfWriter *writer, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Tells the watcher of that much more work. False once there is an error, as after Cancel. */
bool pf_writer_advance (PfWriter *writer, size_t work);

/* Whether the open part was read from the format that is being written. */
bool pf_writer_is_native (const PfWriter *writer);

/* Within a JSON array, names are ignored. */
void pf_write_open (PfWriter *writer, const char *name, const PfExtra *extra);
void pf_write_open_inline (PfWriter *writer, const char *name, const PfExtra *extra);
void pf_write_open_array (PfWriter *writer, const char *name);
void pf_write_close (PfWriter *writer);

/* The counterpart of pf_take_wrapper(). The open part's fields continue within it. */
void pf_write_open_wrapper (PfWriter *writer, const char *name);

void pf_write_open_list (PfWriter *writer, const PfListing *listing);
void pf_write_close_list (PfWriter *writer, const PfListing *listing);

void pf_write_integer (PfWriter *writer, const char *name, int64_t value);
void pf_write_number (PfWriter *writer, const char *name, double value);
void pf_write_flag (PfWriter *writer, const char *name, bool value);
void pf_write_text (PfWriter *writer, const char *name, const char *text);
void pf_write_path (PfWriter *writer, const char *name, const char *path, PfReferenceKind kind);

/* For a text that needs no escapes, which the caller appends to the result in between. */
GString *pf_write_open_text (PfWriter *writer, const char *name);
void pf_write_digits (PfWriter *writer, double value);
void pf_write_close_text (PfWriter *writer);

/* An element's text. */
void pf_write_content (PfWriter *writer, const char *text);

/* Starts a line within the open part, for the caller to append to. */
GString *pf_write_line (PfWriter *writer);

/* Writes what the open part keeps under that name here rather than last. False if nothing. */
bool pf_write_kept (PfWriter *writer, const char *name);
