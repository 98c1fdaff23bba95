/* Lists the fields that apply to a subject, in the order in which they are shown. */
#pragma once

#include "model/field.h"

enum {
  ED_MOST_FIELDS = 300, /* in a form; further custom properties are kept, but not shown */
};

/* An array of EdField, empty if the subject is. It borrows from `state`. A custom property's label
 * is its name, as it is; every other label, help and group is untranslated. Objects of several
 * kinds get only the settings that they all have. */
GArray *ed_form_fields (const EdState *state, EdSubject subject);

/* The values worth offering for a text field, borrowed. */
GPtrArray *ed_form_suggestions (const PfLevel *level, const EdField *field);
