#include "model/field.h"

#include "model/resize.h"
#include "model/transform.h"

#define AT(Type, part, offset) (*(Type *)((char *)(part) + (offset)))

static int
choice_index (const PfSetting *setting, const char *text)
{
  for (int i = 0; setting->choices[i] != NULL; i++)
    if (pf_text_matches (text, setting->choices[i]))
      return i;
  return 0;
}

/* Like read_setting(), it gives a value that borrows its text and is not shared. */
static PfProperty
read_member (const void *part, const EdField *field)
{
  const PfSetting *setting = &field->setting;
  PfProperty value = { .type = setting->type };

  if (field->kind == ED_FIELD_CAPTION)
    part = ((const PfObject *)part)->caption;
  if (field->kind == ED_FIELD_PICTURE) {
    const PfPicture *picture = AT (const PfPicture *, part, field->offset);
    value.text = picture != NULL ? picture->path : NULL;
  } else if (setting->choices != NULL) {
    value.text = setting->choices[AT (int, part, field->offset)];
  } else if (setting->type == PF_PROPERTY_STRING) {
    value.text = AT (const char *, part, field->offset);
  } else if (setting->type == PF_PROPERTY_INT) {
    value.integer = AT (int, part, field->offset);
  } else if (setting->type == PF_PROPERTY_FLOAT) {
    value.number = AT (double, part, field->offset);
  } else if (setting->type == PF_PROPERTY_BOOL) {
    value.flag = AT (bool, part, field->offset);
  } else {
    value.colour = AT (PfColour, part, field->offset);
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

static PfProperty
read_setting (const PfLevel *level, const EdField *field, const PfProperty *property)
{
  /* The field's numbers are scaled for the level already. */
  PfSetting setting = field->setting;
  PfProperty value = { .type = setting.type };
  double number = 0;

  if (setting.type == PF_PROPERTY_STRING && setting.choices == NULL) {
    value.text = property != NULL ? property->text : NULL;
    return value;
  }
  setting.scales = false;
  /* A number that is out of range is shown as it is. */
  if (!pf_setting_read (&setting, level, property, &number, NULL) && setting.choices == NULL)
    pf_property_number (property, &number);
  if (setting.choices != NULL)
    value.text = setting.choices[(int)number];
  else if (setting.type == PF_PROPERTY_BOOL)
    value.flag = number != 0;
  else if (setting.type == PF_PROPERTY_FLOAT)
    value.number = number;
  else
    value.integer = pf_floor (number);
  return value;
}

static bool
is_property (const EdField *field)
{
  return field->kind == ED_FIELD_SETTING || field->kind == ED_FIELD_CUSTOM;
}

/* A field, and what it takes to find it in any part of a subject. */
typedef struct {
  const EdField *field;
  EdSubjectKind kind;
  const PfLevel *level;    /* a reference, as it was before any change */
  const void *first;       /* a reference to the part that the field was listed for */
  const PfProperty *model; /* that part's whole property, which the field's path goes through */
  const PfProperty *value; /* to set, to add or to compare with */
} Access;

static const PfProperty *
own_property (const Access *access, const void *part)
{
  return pf_properties_find (*ed_subject_properties (access->kind, part),
                             access->field->setting.name);
}

static const PfProperty *
whole_property (const Access *access, const void *part)
{
  return access->kind == ED_SUBJECT_OBJECTS
             ? pf_object_property (access->level, part, access->field->setting.name)
             : own_property (access, part);
}

static Access
access_new (const EdState *state, EdSubject subject, const EdField *field, const PfProperty *value)
{
  Access access = { field, subject.kind, pf_ref (state->level), ed_subject_first (state, subject),
                    .value = value };

  if (is_property (field) && access.first != NULL)
    access.model = whole_property (&access, access.first);
  return access;
}

static void
access_clear (Access *access)
{
  pf_unref (access->first);
  pf_unref (access->level);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Access, access_clear)

/* Where `holder` has what is at `index` in `model`: in a class by its name, and in a list by its
 * place. Beyond its members if it has no such thing. */
static size_t
counterpart (const PfProperty *holder, const PfProperty *model, size_t index)
{
  const char *name = model->members.items[index]->name;
  size_t found = 0;

  if (holder->type == PF_PROPERTY_LIST || holder->members.items == model->members.items)
    return index;
  while (found < holder->members.length
         && g_strcmp0 (holder->members.items[found]->name, name) != 0)
    found++;
  return found;
}

/* A field may have been listed for an earlier state, in which the property had other members. */
static bool
path_is_there (const Access *access)
{
  const PfProperty *model = access->model;

  for (int i = 0; i < access->field->depth; i++) {
    if (model == NULL || access->field->path[i] >= model->members.length)
      return false;
    model = model->members.items[access->field->path[i]];
  }
  return true;
}

/* The part's property or member, or NULL. */
static const PfProperty *
find_property (const Access *access, const void *part)
{
  const PfProperty *property = whole_property (access, part);
  const PfProperty *model = access->model;

  for (int i = 0; i < access->field->depth && property != NULL; i++) {
    const size_t index = counterpart (property, model, access->field->path[i]);

    property = index < property->members.length ? property->members.items[index] : NULL;
    model = model->members.items[access->field->path[i]];
  }
  return property;
}

/* For any field but a custom one. */
static PfProperty
read_plain (const Access *access, const void *part)
{
  return access->field->kind == ED_FIELD_SETTING
             ? read_setting (access->level, access->field, whole_property (access, part))
             : read_member (part, access->field);
}

const PfProperty *
ed_field_get (const EdState *state, EdSubject subject, const EdField *field)
{
  g_auto (Access) access = access_new (state, subject, field, NULL);

  if (field->kind == ED_FIELD_CUSTOM)
    return pf_ref (find_property (&access, access.first));

  const PfProperty plain = read_plain (&access, access.first);
  PfProperty *value = pf_property_new (field->setting.name, plain.type);
  value->text = pf_text_new (plain.text);
  value->integer = plain.integer; /* the widest member carries whichever it is */
  return value;
}

static bool
is_same_value (const PfProperty *a, const PfProperty *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->type != b->type || a->members.length != b->members.length)
    return false;
  for (size_t i = 0; i < a->members.length; i++) {
    const size_t index = counterpart (b, a, i);

    if (index >= b->members.length || !is_same_value (a->members.items[i], b->members.items[index]))
      return false;
  }
  switch (a->type) {
  case PF_PROPERTY_BOOL:
    return a->flag == b->flag;
  case PF_PROPERTY_FLOAT:
    return a->number == b->number;
  case PF_PROPERTY_COLOUR:
    return a->colour.is_set == b->colour.is_set && a->colour.argb == b->colour.argb;
  default:
    return a->integer == b->integer
           && g_str_equal (pf_text_or_empty (a->text), pf_text_or_empty (b->text));
  }
}

static bool
part_differs (const void *part, void *data)
{
  const Access *access = data;

  if (access->field->kind == ED_FIELD_CUSTOM)
    return !is_same_value (access->value, find_property (access, part));
  if (access->field->kind == ED_FIELD_CAPTION && ((const PfObject *)part)->caption == NULL)
    return false;

  const PfProperty value = read_plain (access, part);
  return !is_same_value (access->value, &value);
}

bool
ed_field_differs (const EdState *state, EdSubject subject, const EdField *field)
{
  pf_auto const PfProperty *value = ed_field_get (state, subject, field);
  g_auto (Access) access = access_new (state, subject, field, value);

  return ed_subject_any (state, subject, part_differs, &access);
}

static bool
part_states (const void *part, void *access)
{
  return own_property (access, part) != NULL;
}

bool
ed_field_is_stated (const EdState *state, EdSubject subject, const EdField *field)
{
  g_auto (Access) access = access_new (state, subject, field, NULL);

  return is_property (field) && ed_subject_any (state, subject, part_states, &access);
}

/* Sets or removes what is `level` steps down the field's path, from a holder that stands for
 * `model`. A class gets the members that it lacks on the way; a list that is too short is left. */
static void
change_member (PfProperty *holder, const PfProperty *model, const Access *access, int level)
{
  const PfProperty *like = model->members.items[access->field->path[level]];
  const size_t index = counterpart (holder, model, access->field->path[level]);

  if (holder->type != model->type || index > holder->members.length)
    return;
  if (index == holder->members.length)
    pf_list_append (&holder->members, pf_ref (like));
  if (level + 1 < access->field->depth)
    change_member (pf_list_edit (&holder->members, index), like, access, level + 1);
  else if (access->value != NULL)
    pf_set (pf_list_slot (&holder->members, index), access->value);
  else
    pf_list_remove (&holder->members, index);
}

static void
change_property (void *part, const Access *access)
{
  PfProperties *properties = ed_subject_properties (access->kind, part);
  const PfProperty *old = own_property (access, part);

  if (access->field->depth > 0) {
    const PfProperty *had = whole_property (access, part);
    const PfProperty *whole = pf_ref (had != NULL ? had : access->model);

    change_member (pf_edit (&whole), access->model, access, 0);
    pf_properties_put (properties, whole);
  } else if (access->value != NULL) {
    const PfProperty *value = pf_ref (access->value);

    /* What is stated in another letter case keeps its spelling. */
    if (old != NULL)
      pf_set (&pf_edit (&value)->name, old->name);
    if (old != NULL && access->field->kind == ED_FIELD_SETTING)
      pf_set (&pf_edit (&value)->extra, old->extra);
    pf_properties_put (properties, value);
  } else if (old != NULL) {
    pf_properties_remove (properties, old->name);
  }
}

static void
change_part (void *part, void *data)
{
  const Access *access = data;

  if (!is_property (access->field))
    write_member (part, access->field, access->value);
  else if (access->value != NULL || find_property (access, part) != NULL)
    change_property (part, access);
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

  g_auto (Access) access = access_new (state, subject, field, value);
  if (!path_is_there (&access))
    return;
  ed_subject_edit (state, subject, change_part, &access);
  ed_transform_refit (state, access.level);
}

static void
add_to_part (void *part, void *data)
{
  const Access *access = data;

  if (whole_property (access, part) == NULL)
    change_property (part, access);
}

/* The field is the class or the list that gets the member. */
static void
add_to_holder (void *part, void *data)
{
  Access access = *(const Access *)data;
  const PfProperty *member = access.value;
  const PfProperty *had = find_property (&access, part);
  pf_auto const PfProperty *holder =
      pf_ref (had != NULL ? had : find_property (&access, access.first));

  if (holder->type != access.field->setting.type
      || (member->name != NULL && pf_properties_find (holder->members, member->name) != NULL))
    return;

  PfProperty *grown = pf_edit (&holder);
  pf_list_append (&grown->members, pf_ref (member));
  access.value = holder;
  change_property (part, &access);
}

void
ed_field_add (EdState *state, EdSubject subject, const EdField *parent, const char *name,
              PfPropertyType type)
{
  const EdField field = { .setting = { .name = name, .type = type }, .kind = ED_FIELD_CUSTOM };
  const bool is_item = parent != NULL && parent->setting.type == PF_PROPERTY_LIST;
  pf_auto const PfProperty *value = pf_property_new (is_item ? NULL : name, type);
  g_auto (Access) access = access_new (state, subject, parent != NULL ? parent : &field, value);

  ed_subject_edit (state, subject, parent != NULL ? add_to_holder : add_to_part, &access);
}
