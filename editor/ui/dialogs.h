/* Asks the user for a file, a colour or a decision. The toolkit's dialogs that later versions of it
 * replace are all here.
 *
 * `owner` is a widget. The dialog comes up over its window, and no answer comes once it has gone.
 */
#pragma once

#include "level/colour.h"

#include <adwaita.h>

typedef enum {
  ED_FILES_ANY,
  ED_FILES_LEVELS,
  ED_FILES_MAPS,
  ED_FILES_IMAGES,
  ED_FILES_TILESETS, /* images too */
  ED_FILES_FOLDER,
} EdFileKind;

typedef struct {
  const char *title;
  EdFileKind kind;
  const char *near;    /* a file in the folder to start in, or NULL */
  const char *save_as; /* the name to suggest, if this is for saving */
  bool tell_cancel;    /* cancelling answers too, with NULL */
} EdFileQuestion;

typedef void EdFileAnswer (const char *path, void *data);
void ed_ask_file (void *owner, const EdFileQuestion *question, EdFileAnswer *answer, void *data);

typedef void EdColourAnswer (PfColour colour, void *data);
void ed_ask_colour (void *owner, PfColour colour, EdColourAnswer *answer, void *data);

/* A message with one response, "cancel", under `cancel_label`. Add others, and present it. */
AdwMessageDialog *ed_message_new (void *owner, const char *heading, const char *body,
                                  const char *cancel_label);

/* A suggested response becomes the default. */
void ed_message_offer (AdwMessageDialog *dialog, const char *response, const char *label,
                       AdwResponseAppearance appearance);

void ed_tell (void *owner, const char *heading, const char *body);

/* Tells of `error`, unless it only says that the user cancelled. True if it is NULL. */
bool ed_succeeded (void *owner, const char *heading, const GError *error);

/* Call once, at the start. A tooltip can come up over a window just after a dialog has. At the next
 * key GTK moves it to the dialog, where it may be off the screen. This ends it first. */
void ed_dialogs_end_stray_tooltips (void);
