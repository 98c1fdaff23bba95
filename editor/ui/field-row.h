/* One field in the inspector: its label, its control, and buttons to reset, remove or add to it. */
#pragma once

#include "model/field.h"
#include "ui/desk.h"

#include <gtk/gtk.h>

#define ED_TYPE_FIELD_ROW (ed_field_row_get_type ())
G_DECLARE_FINAL_TYPE (EdFieldRow, ed_field_row, ED, FIELD_ROW, GtkBox)

/* `heading` is untranslated, or NULL. */
EdFieldRow *ed_field_row_new (EdDesk *desk, EdSubjectKind subject, const EdField *field,
                              const char *heading);

/* Whether the row can go on serving for this field. */
bool ed_field_row_is_for (const EdFieldRow *self, EdSubjectKind subject, const EdField *field);

/* Shows the subject's value, unless what was entered here is still on its way to the level. The
 * rows of one parent are a form; see ui/editing.h. */
void ed_field_row_update (EdFieldRow *self, EdSubject subject);

/* Shows the answers of ed_field_differs() and ed_field_is_stated(). */
void ed_field_row_mark (EdFieldRow *self, bool differs, bool stated);

/* Call before removing it: a control that loses the focus then has nothing left to set. */
void ed_field_row_retire (EdFieldRow *self);

/* What the field means, with its range. Borrowed. */
const char *ed_field_row_help (const EdFieldRow *self);

/* Gives a button a popover that adds a custom property to the desk's subject or, with `parent`, a
 * member to the class or list in that row. */
void ed_offer_new_property (GtkMenuButton *button, EdDesk *desk, EdFieldRow *parent);
