#include "model/field.h"

#include "model/resize.h"

#define AT(Type, part, offset) (*(Type *)((char *)(part) + (offset)))

static int
choice_index (const PfSetting *setting, const char *text)
{
  for (int i = 0; setting->choices[i] != NULL; i++)
    if (pf_text_matches (text, setting->choices[i]))
      return i;
  return 0;
}

static const PfProperty *
read_member (const void *part, const EdField *field)
{
  const PfSetting *setting = &field->setting;
  PfProperty *value = pf_property_new (setting->name, setting->type);

  if (field->kind == ED_FIELD_CAPTION)
    part = ((const PfObject *)part)->caption;
  if (field->kind == ED_FIELD_PICTURE) {
    const PfPicture *picture = AT (const PfPicture *, part, field->offset);
    value->text = picture != NULL ? pf_ref (picture->path) : NULL;
  } else if (setting->choices != NULL) {
    value->text = pf_text_new (setting->choices[AT (int, part, field->offset)]);
  } else if (setting->type == PF_PROPERTY_STRING) {
    value->text = pf_ref (AT (const char *, part, field->offset));
  } else if (setting->type == PF_PROPERTY_INT) {
    value->integer = AT (int, part, field->offset);
  } else if (setting->type == PF_PROPERTY_FLOAT) {
    value->number = AT (double, part, field->offset);
  } else if (setting->type == PF_PROPERTY_BOOL) {
    value->flag = AT (bool, part, field->offset);
  } else {
    value->colour = AT (PfColour, part, field->offset);
  }
  return value;
}

static void
write_picture (const PfPicture **picture, const char *path)
{
  PfPicture *other = path != NULL && path[0] != '\0' ? pf_picture_new (path) : NULL;

  if (other != NULL && *picture != NULL)
    other->transparent = (*picture)->transparent;
  pf_take (picture, other);
}

static void
write_member (void *part, const EdField *field, const PfProperty *value)
{
  const PfSetting *setting = &field->setting;

  if (field->kind == ED_FIELD_CAPTION)
    part = pf_edit (&((PfObject *)part)->caption);
  if (part == NULL)
    return;
  if (field->kind == ED_FIELD_PICTURE)
    write_picture (&AT (const PfPicture *, part, field->offset), value->text);
  else if (setting->choices != NULL)
    AT (int, part, field->offset) = choice_index (setting, value->text);
  else if (setting->type == PF_PROPERTY_STRING)
    pf_set (&AT (const char *, part, field->offset), value->text);
  else if (setting->type == PF_PROPERTY_INT)
    AT (int, part, field->offset) = (int)value->integer;
  else if (setting->type == PF_PROPERTY_FLOAT)
    AT (double, part, field->offset) = value->number;
  else if (setting->type == PF_PROPERTY_BOOL)
    AT (bool, part, field->offset) = value->flag;
  else
    AT (PfColour, part, field->offset) = value->colour;
}

static const PfProperty *
own_property (const void *part, EdSubject subject, const EdField *field)
{
  return pf_properties_find (AT (PfProperties, part, ed_subject_properties_offset (subject.kind)),
                             field->setting.name);
}

static const PfProperty *
read_setting (const PfLevel *level, const EdField *field, const PfProperty *property)
{
  /* The field's numbers are scaled for the level already. */
  PfSetting setting = field->setting;
  PfProperty *value = pf_property_new (setting.name, setting.type);
  double number = 0;

  if (setting.type == PF_PROPERTY_STRING && setting.choices == NULL) {
    value->text = property != NULL ? pf_ref (property->text) : NULL;
    return value;
  }
  setting.scales = false;
  /* A number that is out of range is shown as it is. */
  if (!pf_setting_read (&setting, level, property, &number, NULL) && setting.choices == NULL)
    pf_property_number (property, &number);
  if (setting.choices != NULL)
    value->text = pf_text_new (setting.choices[(int)number]);
  else if (setting.type == PF_PROPERTY_BOOL)
    value->flag = number != 0;
  else if (setting.type == PF_PROPERTY_FLOAT)
    value->number = number;
  else
    value->integer = pf_floor (number);
  return value;
}

static bool
is_property (const EdField *field)
{
  return field->kind == ED_FIELD_SETTING || field->kind == ED_FIELD_CUSTOM;
}

const PfProperty *
ed_field_get (const EdState *state, EdSubject subject, const EdField *field)
{
  pf_auto const void *part = ed_subject_first (state, subject);

  if (!is_property (field))
    return read_member (part, field);

  const PfProperty *property = subject.kind == ED_SUBJECT_OBJECTS
                                   ? pf_object_property (state->level, part, field->setting.name)
                                   : own_property (part, subject, field);
  if (field->kind == ED_FIELD_SETTING)
    return read_setting (state->level, field, property);
  for (int i = 0; i < field->depth; i++)
    property = property->members.items[field->path[i]];
  return pf_ref (property);
}

bool
ed_field_is_stated (const EdState *state, EdSubject subject, const EdField *field)
{
  pf_auto const void *part = ed_subject_first (state, subject);

  return is_property (field) && own_property (part, subject, field) != NULL;
}

typedef struct {
  EdSubject subject;
  const EdField *field;
  const PfProperty *value;
} Change;

static void
change_part (void *part, void *data)
{
  const Change *change = data;

  if (!is_property (change->field)) {
    write_member (part, change->field, change->value);
    return;
  }

  PfProperties *properties =
      &AT (PfProperties, part, ed_subject_properties_offset (change->subject.kind));
  const PfProperty *old = own_property (part, change->subject, change->field);
  const PfProperty *value = pf_ref (change->value);

  /* A setting stated in another letter case keeps its spelling. */
  if (old != NULL && value != NULL && change->field->kind == ED_FIELD_SETTING) {
    pf_set (&pf_edit (&value)->name, old->name);
    pf_set (&pf_edit (&value)->extra, old->extra);
  }
  if (value != NULL)
    pf_properties_put (properties, value);
  else if (old != NULL)
    pf_properties_remove (properties, old->name);
}

/* The whole property that `field` is a member of, with that member replaced or removed. */
static const PfProperty *
with_member (const EdState *state, EdSubject subject, const EdField *field, const PfProperty *value)
{
  EdField top = *field;

  top.depth = 0;
  const PfProperty *whole = ed_field_get (state, subject, &top);
  PfProperty *parent = pf_edit (&whole);
  for (int i = 0; i < field->depth - 1; i++)
    parent = pf_list_edit (&parent->members, field->path[i]);
  if (value != NULL)
    pf_set (pf_list_slot (&parent->members, field->path[field->depth - 1]), value);
  else
    pf_list_remove (&parent->members, field->path[field->depth - 1]);
  return whole;
}

static void
set_extent (EdState *state, const EdField *field, int cells)
{
  const bool across = field->offset == offsetof (PfLevel, width);
  const PfCell size = { across ? cells : state->level->width,
                        across ? state->level->height : cells };

  if (ed_resize_is_allowed (state->level, size))
    ed_resize (state, (PfRect){ 0, 0, size.x, size.y });
}

void
ed_field_set (EdState *state, EdSubject subject, const EdField *field, const PfProperty *value)
{
  if (field->kind == ED_FIELD_EXTENT) {
    set_extent (state, field, (int)value->integer);
    return;
  }

  pf_auto const PfProperty *whole =
      field->depth > 0 ? with_member (state, subject, field, value) : pf_ref (value);

  ed_subject_edit (state, subject, change_part, &(Change){ subject, field, whole });
}

void
ed_field_add (EdState *state, EdSubject subject, const EdField *parent, const char *name,
              PfPropertyType type)
{
  const EdField field = { .setting = { .name = name, .type = type }, .kind = ED_FIELD_CUSTOM };
  pf_auto const PfProperty *value = ed_field_get (state, subject, parent != NULL ? parent : &field);

  if (parent == NULL && value == NULL) {
    value = pf_property_new (name, type);
    ed_field_set (state, subject, &field, value);
  } else if (parent != NULL
             && (value->type == PF_PROPERTY_LIST || !pf_properties_find (value->members, name))) {
    PfProperty *holder = pf_edit (&value);

    pf_list_append (&holder->members,
                    pf_property_new (holder->type == PF_PROPERTY_LIST ? NULL : name, type));
    ed_field_set (state, subject, parent, value);
  }
}
