#include "formats/tiled/writer.h"

#include "base/error.h"
#include "base/path.h"
#include "formats/tiled/art.h"
#include "formats/tiled/text.h"
#include "formats/xml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void write_kept (PfWriter *writer, const PfKept *kept);

static bool
is_saved_as_xml (const char *path, const PfExtra *extra)
{
  if (pf_path_has_extension (path, ".tmj") || pf_path_has_extension (path, ".tsj")
      || pf_path_has_extension (path, ".json"))
    return false;
  return pf_path_has_extension (path, ".tmx") || pf_path_has_extension (path, ".tsx")
         || pf_extra_has (extra, PF_HABIT_XML);
}

void
pf_writer_init (PfWriter *writer, const char *path, const PfExtra *extra)
{
  const bool xml = is_saved_as_xml (path, extra);

  *writer = (PfWriter){
    .path = path,
    .xml = xml,
    .habits = extra != NULL ? extra->habits : 0,
    .text = g_string_new (xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>" : ""),
    .open = g_array_new (FALSE, FALSE, sizeof (PfOpenPart)),
    .paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .losses = g_ptr_array_new_null_terminated (1, g_free, TRUE),
  };
}

void
pf_writer_clear (PfWriter *writer)
{
  if (writer->text != NULL)
    g_string_free (writer->text, TRUE);
  g_array_unref (writer->open);
  g_hash_table_unref (writer->paths);
  g_ptr_array_unref (writer->losses);
  g_clear_error (&writer->error);
}

static void
fail (PfWriter *writer, PfError code, const char *cause)
{
  if (writer->error == NULL)
    pf_fail (&writer->error, code, writer->path, cause);
}

GBytes *
pf_writer_finish (PfWriter *writer, GError **error)
{
  if (g_string_append_c (writer->text, '\n')->len > PF_MAX_FILE_BYTES)
    fail (writer, PF_ERROR_TOO_LARGE,
          _ ("the file would be larger than the limit of 1 GiB; compress its layers"));
  if (writer->error == NULL)
    return g_string_free_to_bytes (g_steal_pointer (&writer->text));
  g_propagate_error (error, g_steal_pointer (&writer->error));
  return NULL;
}

void
pf_writer_lose (PfWriter *writer, const char *format, ...)
{
  enum {
    MOST_LOSSES = 20,
  };
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (writer->losses->len < MOST_LOSSES
      && !g_ptr_array_find_with_equal_func (writer->losses, sentence, g_str_equal, NULL))
    g_ptr_array_add (writer->losses, g_steal_pointer (&sentence));
}

bool
pf_writer_advance (PfWriter *writer, size_t work)
{
  writer->done += work;
  return writer->error == NULL
         && (writer->work == 0
             || pf_watcher_goes_on (&writer->watcher,
                                    MIN ((double)writer->done / (double)writer->work, 1),
                                    &writer->error));
}

bool
pf_writer_is_native (const PfWriter *writer)
{
  const PfExtra *extra = writer->part->extra;

  return extra != NULL && pf_extra_has (extra, PF_HABIT_XML) == writer->xml;
}

static void
start_line (PfWriter *writer)
{
  g_string_append_c (writer->text, '\n');
  for (guint i = writer->open->len * (writer->xml ? 1 : 2); i > 0; i--)
    g_string_append_c (writer->text, ' ');
}

static void
note_key (PfOpenPart *part, const char *name)
{
  if (part->kept.length > 0 && part->key_count < PF_MOST_KEYS)
    part->keys[part->key_count++] = name;
}

static bool
is_written (const PfOpenPart *part, const PfKept *kept)
{
  for (int i = 0; i < part->key_count; i++)
    if (strcmp (part->keys[i], kept->name) == 0)
      return true;
  return false;
}

static void
append_text (PfWriter *writer, const char *text, bool in_attribute)
{
  g_autofree char *valid = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);

  if (valid != NULL)
    pf_writer_lose (writer, _ ("“%s” is not valid Unicode, so some of it is replaced."), valid);
  if (!writer->xml)
    pf_print_json_text (writer->text, valid != NULL ? valid : text);
  else if (!pf_xml_escape (writer->text, valid != NULL ? valid : text, in_attribute))
    pf_writer_lose (writer, _ ("TMX cannot hold control characters, so they are replaced."));
}

static void
start_value (PfWriter *writer, const char *name)
{
  PfOpenPart *part = writer->part;

  note_key (part, name);
  if (writer->xml) {
    g_assert (part->is_empty);
    g_string_append_c (writer->text, ' ');
    pf_print_text (writer->text, name);
    pf_print_text (writer->text, "=\"");
    return;
  }
  if (!part->is_empty)
    pf_print_text (writer->text, part->is_inline ? ", " : ",");
  if (!part->is_inline)
    start_line (writer);
  part->is_empty = false;
  if (!part->is_array) {
    pf_print_json_text (writer->text, name);
    pf_print_text (writer->text, ": ");
  }
}

static void
end_value (PfWriter *writer)
{
  if (writer->xml)
    g_string_append_c (writer->text, '"');
}

static bool
is_attribute (const PfKept *kept)
{
  return kept->kind != PF_NODE_OBJECT && kept->kind != PF_NODE_ARRAY && kept->kind != PF_NODE_NULL
         && !g_str_has_prefix (kept->name, PF_KEPT_PREFIX);
}

static void
write_all_kept (PfWriter *writer, bool attributes)
{
  const PfKeptList list = writer->part->kept;

  PF_FOREACH (kept, list)
    if ((!writer->xml || is_attribute (kept) == attributes)
        && (writer->part->is_array || !is_written (writer->part, kept)))
      write_kept (writer, kept);
}

static void
end_start_tag (PfWriter *writer)
{
  if (writer->part != NULL && writer->part->is_empty) {
    write_all_kept (writer, true);
    g_string_append_c (writer->text, '>');
    writer->part->is_empty = false;
  }
}

/* Markup that came by way of JSON could be anything. */
static void
write_markup (PfWriter *writer, const PfKept *kept)
{
  if (kept == NULL || kept->kind != PF_NODE_TEXT)
    return;

  g_autofree char *document = writer->part != NULL ? g_strconcat ("<a>", kept->text, "</a>", NULL)
                                                   : g_strconcat (" ", kept->text, "<a/>", NULL);
  if (!pf_xml_is_well_formed (document)) {
    pf_writer_lose (writer, _ ("“%s” is left out, because it is not XML."), kept->name);
    return;
  }
  end_start_tag (writer);
  if (writer->part == NULL || !writer->part->has_text)
    start_line (writer);
  g_string_append (writer->text, kept->text);
}

static void
open_part (PfWriter *writer, const char *name, const PfExtra *extra, PfKeptList kept, bool is_array)
{
  const bool is_inline = writer->part != NULL && writer->part->is_inline;

  if (writer->xml) {
    end_start_tag (writer);
    write_markup (writer, pf_kept_find (kept, PF_XML_BEFORE));
    start_line (writer);
    g_string_append_c (writer->text, '<');
    pf_print_text (writer->text, name);
  } else {
    if (writer->part != NULL)
      start_value (writer, name);
    g_string_append_c (writer->text, is_array ? '[' : '{');
  }
  g_array_set_size (writer->open, writer->open->len + 1);
  writer->part = &g_array_index (writer->open, PfOpenPart, writer->open->len - 1);
  *writer->part = (PfOpenPart){ .name = name,
                                .extra = extra,
                                .kept = kept,
                                .is_array = is_array,
                                .is_inline = is_inline,
                                .is_empty = true };
}

void
pf_write_open (PfWriter *writer, const char *name, const PfExtra *extra)
{
  open_part (writer, name, extra, extra != NULL ? extra->kept : (PfKeptList){ 0 }, false);
}

void
pf_write_open_inline (PfWriter *writer, const char *name, const PfExtra *extra)
{
  pf_write_open (writer, name, extra);
  writer->part->is_inline = true;
}

void
pf_write_open_array (PfWriter *writer, const char *name)
{
  open_part (writer, name, NULL, (PfKeptList){ 0 }, true);
}

void
pf_write_open_wrapper (PfWriter *writer, const char *name)
{
  PfKeptList members = { 0 };

  PF_FOREACH (kept, writer->part->kept)
    if (g_str_has_prefix (kept->name, PF_KEPT_PREFIX) && kept->kind == PF_NODE_OBJECT
        && strcmp (kept->name + strlen (PF_KEPT_PREFIX), name) == 0) {
      note_key (writer->part, kept->name);
      members = kept->members;
    }
  open_part (writer, name, writer->part->extra, members, false);
}

void
pf_write_close (PfWriter *writer)
{
  write_all_kept (writer, false);
  if (writer->xml && writer->part->is_empty)
    write_all_kept (writer, true);

  const PfOpenPart *part = writer->part;
  const bool on_own_line = !part->is_empty && !(writer->xml ? part->has_text : part->is_inline);

  writer->part = --writer->open->len > 0 ? writer->part - 1 : NULL;
  if (on_own_line)
    start_line (writer);
  if (!writer->xml) {
    g_string_append_c (writer->text, part->is_array ? ']' : '}');
    return;
  }
  pf_print_text (writer->text, part->is_empty ? "/" : "</");
  pf_print_text (writer->text, part->is_empty ? "" : part->name);
  g_string_append_c (writer->text, '>');
}

void
pf_write_open_list (PfWriter *writer, const PfListing *listing)
{
  if (!writer->xml)
    pf_write_open_array (writer, listing->key);
  else if (listing->wrapper != NULL)
    pf_write_open_wrapper (writer, listing->wrapper);
}

void
pf_write_close_list (PfWriter *writer, const PfListing *listing)
{
  if (!writer->xml || listing->wrapper != NULL)
    pf_write_close (writer);
}

void
pf_write_integer (PfWriter *writer, const char *name, int64_t value)
{
  start_value (writer, name);
  pf_print_integer (writer->text, value);
  end_value (writer);
}

void
pf_write_digits (PfWriter *writer, double value)
{
  if (!isfinite (value))
    fail (writer, PF_ERROR_INVALID, _ ("a number is not finite, so the file would not open again"));
  pf_print_number (writer->text, value);
}

void
pf_write_number (PfWriter *writer, const char *name, double value)
{
  start_value (writer, name);
  pf_write_digits (writer, value);
  end_value (writer);
}

void
pf_write_flag (PfWriter *writer, const char *name, bool value)
{
  start_value (writer, name);
  pf_print_text (writer->text, writer->xml ? (value ? "1" : "0") : (value ? "true" : "false"));
  end_value (writer);
}

void
pf_write_text (PfWriter *writer, const char *name, const char *text)
{
  start_value (writer, name);
  append_text (writer, pf_text_or_empty (text), true);
  end_value (writer);
}

void
pf_write_path (PfWriter *writer, const char *name, const char *path, PfReferenceKind kind)
{
  g_autofree char *moved = writer->relocation != NULL && path != NULL
                               ? writer->relocation->func (path, kind, writer->relocation->data)
                               : NULL;

  path = moved != NULL ? moved : path;

  char *reference = path != NULL ? g_hash_table_lookup (writer->paths, path) : NULL;

  if (reference == NULL && path != NULL) {
    const bool is_copied = writer->is_saving && writer->error == NULL && pf_path_is_built_in (path);
    g_autofree char *copy = is_copied ? pf_art_copy (path, writer->path, &writer->error) : NULL;

    /* Tiled on Windows names a network share so, and no relative path leads there. */
    reference = g_str_has_prefix (path, "//")
                    ? g_strdup (path)
                    : pf_path_relative (writer->path, copy != NULL ? copy : path);
    g_hash_table_insert (writer->paths, g_strdup (path), reference);
  }
  pf_write_text (writer, name, reference);
}

GString *
pf_write_open_text (PfWriter *writer, const char *name)
{
  start_value (writer, name);
  return writer->xml ? writer->text : g_string_append_c (writer->text, '"');
}

void
pf_write_close_text (PfWriter *writer)
{
  g_string_append_c (writer->text, '"');
}

void
pf_write_content (PfWriter *writer, const char *text)
{
  end_start_tag (writer);
  append_text (writer, pf_text_or_empty (text), false);
  writer->part->has_text = true;
}

GString *
pf_write_line (PfWriter *writer)
{
  if (writer->xml)
    end_start_tag (writer);
  writer->part->is_empty = false;
  start_line (writer);
  return writer->text;
}

static bool
is_xml_name (const char *name)
{
  if (g_ascii_isalpha (name[0])
      && name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")] == '\0')
    return true;

  g_autofree char *element = g_strconcat ("<", name, "/>", NULL);

  return strpbrk (name, " \t\r\n<>") == NULL && pf_xml_is_well_formed (element);
}

/* False if XML has no plain place for it. */
static bool
fits_xml (PfWriter *writer, const PfKept *kept, const char *name)
{
  if (strcmp (name, PF_KEPT_MARKUP) == 0)
    write_markup (writer, kept);
  if (g_str_has_prefix (name, PF_KEPT_PREFIX))
    return false;
  if (is_attribute (kept)
          ? is_xml_name (name) && !is_written (writer->part, &(PfKept){ .name = name })
                && (name == kept->name || !pf_kept_find (writer->part->kept, name))
          : kept->kind == PF_NODE_OBJECT && pf_kept_is_settings (name))
    return true;
  pf_writer_lose (writer, _ ("TMX has no place for the unknown key “%s”, so it is left out."),
                  kept->name);
  return false;
}

static void
write_kept (PfWriter *writer, const PfKept *kept)
{
  const char *name = writer->xml ? pf_kept_xml_name (kept) : kept->name;

  if (writer->xml && !fits_xml (writer, kept, name))
    return;
  switch (kept->kind) {
  case PF_NODE_FLAG:
    pf_write_flag (writer, name, kept->flag);
    break;
  case PF_NODE_INTEGER:
    pf_write_integer (writer, name, kept->integer);
    break;
  case PF_NODE_NUMBER:
    pf_write_number (writer, name, kept->number);
    break;
  case PF_NODE_TEXT:
    if (kept->is_path)
      pf_write_path (writer, name, kept->text, PF_REFERENCE_OTHER);
    else
      pf_write_text (writer, name, kept->text);
    break;
  case PF_NODE_ARRAY:
  case PF_NODE_OBJECT:
    open_part (writer, name, NULL, kept->members, kept->kind == PF_NODE_ARRAY);
    pf_write_close (writer);
    break;
  default:
    start_value (writer, name);
    pf_print_text (writer->text, "null");
  }
}

bool
pf_write_kept (PfWriter *writer, const char *name)
{
  const PfKept *kept = pf_kept_find (writer->part->kept, name);

  /* An element now would shut out the attributes to come, and the reverse cannot be. */
  if (kept == NULL || (writer->xml && is_attribute (kept) == pf_kept_is_settings (name)))
    return false;
  write_kept (writer, kept);
  note_key (writer->part, name);
  return true;
}
