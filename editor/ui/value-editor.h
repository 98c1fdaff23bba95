/* The control that shows and changes one value, chosen by the value's type. */
#pragma once

#include "play/descriptor.h"

#include <adwaita.h>

#define ED_TYPE_VALUE_EDITOR (ed_value_editor_get_type ())
G_DECLARE_FINAL_TYPE (EdValueEditor, ed_value_editor, ED, VALUE_EDITOR, GtkBox)

/* Gets the value that the user has entered, borrowed. */
typedef void EdValueEntered (const PfProperty *value, void *data);

typedef struct {
  const PfSetting *setting; /* its type, range and choices; copied */
  const char *name;         /* for screen readers */
  const GPtrArray *suggestions;
  bool many_lines;
  EdValueEntered *entered;
  void *data;
} EdValueEditorOptions;

/* A class or a list gets no control. */
EdValueEditor *ed_value_editor_new (const EdValueEditorOptions *options);

void ed_value_editor_show (EdValueEditor *self, const PfProperty *value);

/* If the value is a number, makes a slider of another widget, such as its label. */
void ed_value_editor_drag_by (EdValueEditor *self, GtkWidget *handle);
