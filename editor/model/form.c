#include "model/form.h"

#include "games/games.h"
#include "model/transform.h"

#include <glib/gi18n-lib.h>

/* A member of a part's struct. `...` is the rest of its PfSetting. */
#define FIELD(Type, member, value_type, ...)                                                       \
  .offset = offsetof (Type, member),                                                               \
  .setting = { #member, __VA_ARGS__, .type = PF_PROPERTY_##value_type }
#define RANGE(least, most, by) .minimum = (least), .maximum = (most), .step = (by)
#define ANYWHERE RANGE (-PF_MAX_COORDINATE, PF_MAX_COORDINATE, 1)

/* Translators: the order in which tiles are drawn. */
static const char *const ORDERS[] = { N_ ("right, down"), N_ ("right, up"), N_ ("left, down"),
                                      N_ ("left, up"), NULL };
static const char *const BLEND_MODES[] = {
  /* Translators: blend modes, named as in image editors. */
  N_ ("normal"),      N_ ("add"),
  N_ ("multiply"),    N_ ("screen"),
  N_ ("overlay"),     N_ ("darken"),
  N_ ("lighten"),     N_ ("colour dodge"),
  N_ ("colour burn"), N_ ("hard light"),
  N_ ("soft light"),  N_ ("difference"),
  N_ ("exclusion"),   NULL,
};
static const char *const ENCODINGS[] = { N_ ("numbers"), N_ ("XML elements"), "Base64", "zlib",
                                         "gzip",         "Zstandard",         NULL };
static const char *const ALIGNMENTS[] = { N_ ("left"), N_ ("centre"), N_ ("right"), N_ ("justify"),
                                          NULL };

/* clang-format off */
static const EdField GAME[] = {
  { .kind = ED_FIELD_SETTING, .suggestions = ED_SUGGEST_GAMES,
    .setting = { "game", N_ ("Game"), N_ ("The game that plays this level"),
                 .type = PF_PROPERTY_STRING } },
};
static const EdField EXTENT[] = {
  { FIELD (PfLevel, width, INT, N_ ("Field width"), N_ ("In cells; this resizes the map"), N_ ("Field"), RANGE (1, 4096, 1)), .kind = ED_FIELD_EXTENT },
  { FIELD (PfLevel, height, INT, N_ ("Field height"), N_ ("In cells; this resizes the map"), N_ ("Field"), RANGE (1, 4096, 1)), .kind = ED_FIELD_EXTENT },
};
static const EdField LEVEL[] = {
  { FIELD (PfLevel, class_name, STRING, N_ ("Class"), N_ ("What kind of level this is to your engine"), N_ ("Map")) },
  { FIELD (PfLevel, background, COLOUR, N_ ("Background"), N_ ("The colour behind all layers"), N_ ("Map")) },
  { FIELD (PfLevel, tile_width, INT, N_ ("Cell width"), N_ ("In pixels"), N_ ("Map"), RANGE (1, 4096, 1)) },
  { FIELD (PfLevel, tile_height, INT, N_ ("Cell height"), N_ ("In pixels"), N_ ("Map"), RANGE (1, 4096, 1)) },
};
static const EdField ORTHOGONAL[] = {
  { FIELD (PfLevel, render_order, STRING, N_ ("Drawing order"), N_ ("Which tile is in front where large ones overlap"), N_ ("Map"), .choices = ORDERS) },
};
static const EdField STAGGERED[] = {
  { FIELD (PfLevel, stagger_x, BOOL, N_ ("Shift columns"), N_ ("Columns are shifted rather than rows"), N_ ("Map")) },
  { FIELD (PfLevel, stagger_even, BOOL, N_ ("Shift even"), N_ ("The even ones are shifted rather than the odd"), N_ ("Map")) },
};
static const EdField HEXAGONAL[] = {
  { FIELD (PfLevel, hex_side, INT, N_ ("Side length"), N_ ("Of a hexagon’s straight sides, in pixels"), N_ ("Map"), RANGE (0, 4096, 1)) },
};
static const EdField OBLIQUE[] = {
  { FIELD (PfLevel, skew.x, INT, N_ ("Skew X"), N_ ("Pixels by which each row is shifted"), N_ ("Map"), RANGE (-4096, 4096, 1)) },
  { FIELD (PfLevel, skew.y, INT, N_ ("Skew Y"), N_ ("Pixels by which each column is shifted"), N_ ("Map"), RANGE (-4096, 4096, 1)) },
};
static const EdField LAYER[] = {
  { FIELD (PfLayer, name, STRING, N_ ("Name"), N_ ("What the layer is called")) },
  { FIELD (PfLayer, opacity, FLOAT, N_ ("Opacity"), N_ ("From 0, unseen, to 1"), RANGE (0, 1, 0.05)) },
};
static const EdField IMAGE_LAYER[] = {
  { FIELD (PfLayer, picture, FILE, N_ ("Image"), N_ ("The picture that the layer shows")), .kind = ED_FIELD_PICTURE },
  { FIELD (PfLayer, repeat_x, BOOL, N_ ("Repeat across"), N_ ("The image goes on to the left and right")) },
  { FIELD (PfLayer, repeat_y, BOOL, N_ ("Repeat down"), N_ ("The image goes on above and below")) },
};
static const EdField LAYER_LOOKS[] = {
  { FIELD (PfLayer, offset.x, FLOAT, N_ ("Offset X"), N_ ("In pixels, to the right"), N_ ("Appearance"), ANYWHERE) },
  { FIELD (PfLayer, offset.y, FLOAT, N_ ("Offset Y"), N_ ("In pixels, down"), N_ ("Appearance"), ANYWHERE) },
  { FIELD (PfLayer, parallax.x, FLOAT, N_ ("Parallax X"), N_ ("How fast it scrolls sideways: 1 with the level, 0 not at all"), N_ ("Appearance"), RANGE (-100, 100, 0.05)) },
  { FIELD (PfLayer, parallax.y, FLOAT, N_ ("Parallax Y"), N_ ("How fast it scrolls up and down: 1 with the level, 0 not at all"), N_ ("Appearance"), RANGE (-100, 100, 0.05)) },
  { FIELD (PfLayer, tint, COLOUR, N_ ("Tint"), N_ ("A colour that its pixels are multiplied by"), N_ ("Appearance")) },
  { FIELD (PfLayer, blend_mode, STRING, N_ ("Blend mode"), N_ ("How it mixes with the layers below"), N_ ("Appearance"), .choices = BLEND_MODES) },
  { FIELD (PfLayer, class_name, STRING, N_ ("Class"), N_ ("What kind of layer this is to your engine"), N_ ("In the File")) },
};
static const EdField TILE_LAYER[] = {
  { FIELD (PfLayer, encoding, STRING, N_ ("Encoding"), N_ ("How its tiles are stored"), N_ ("In the File"), .choices = ENCODINGS) },
};
static const EdField OBJECT_LAYER[] = {
  { FIELD (PfLayer, colour, COLOUR, N_ ("Outlines"), N_ ("The colour of its shapes in the editor"), N_ ("In the File")) },
  { FIELD (PfLayer, draw_by_index, BOOL, N_ ("Manual order"), N_ ("Objects are drawn in the order you give them, not from the top down"), N_ ("In the File")) },
};
static const EdField OBJECT[] = {
  { FIELD (PfObject, name, STRING, N_ ("Name"), N_ ("What the object is called")) },
  { FIELD (PfObject, class_name, STRING, N_ ("Class"), N_ ("What kind of object this is")), .suggestions = ED_SUGGEST_KINDS },
};
static const EdField CAPTION[] = {
  { FIELD (PfCaption, text, STRING, N_ ("Text"), N_ ("What it says"), N_ ("Text")), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, font_family, STRING, N_ ("Font"), N_ ("The name of a font family"), N_ ("Text")), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, pixel_size, INT, N_ ("Size"), N_ ("In pixels"), N_ ("Text"), RANGE (1, 1000, 1)), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, colour, COLOUR, N_ ("Colour"), N_ ("The colour of the letters"), N_ ("Text")), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, horizontal, STRING, N_ ("Align"), N_ ("Where its lines lie in the box"), N_ ("Text"), .choices = ALIGNMENTS), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, wrap, BOOL, N_ ("Wrap"), N_ ("Long lines break at the edge of the box"), N_ ("Text")), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, bold, BOOL, N_ ("Bold"), N_ ("Heavy letters"), N_ ("Text")), .kind = ED_FIELD_CAPTION },
  { FIELD (PfCaption, italic, BOOL, N_ ("Italic"), N_ ("Slanted letters"), N_ ("Text")), .kind = ED_FIELD_CAPTION },
};
static const EdField PLACE[] = {
  { FIELD (PfObject, x, FLOAT, N_ ("X"), N_ ("In pixels from the left"), N_ ("Placement"), ANYWHERE) },
  { FIELD (PfObject, y, FLOAT, N_ ("Y"), N_ ("In pixels from the top"), N_ ("Placement"), ANYWHERE) },
};
static const EdField SIZE[] = {
  { FIELD (PfObject, width, FLOAT, N_ ("Width"), N_ ("In pixels"), N_ ("Placement"), RANGE (0, PF_MAX_COORDINATE, 1)) },
  { FIELD (PfObject, height, FLOAT, N_ ("Height"), N_ ("In pixels"), N_ ("Placement"), RANGE (0, PF_MAX_COORDINATE, 1)) },
};
static const EdField OBJECT_LOOKS[] = {
  { FIELD (PfObject, rotation, FLOAT, N_ ("Rotation"), N_ ("In degrees, clockwise"), N_ ("Placement"), RANGE (-360, 360, 15)) },
  { FIELD (PfObject, opacity, FLOAT, N_ ("Opacity"), N_ ("From 0, unseen, to 1"), N_ ("Placement"), RANGE (0, 1, 0.05)) },
  { FIELD (PfObject, visible, BOOL, N_ ("Visible"), N_ ("Whether the object is drawn"), N_ ("Placement")) },
};
static const EdField TILE[] = {
  { FIELD (PfTile, class_name, STRING, N_ ("Class"), N_ ("What kind of tile this is")), .suggestions = ED_SUGGEST_TILE_CLASSES },
  { FIELD (PfTile, probability, FLOAT, N_ ("Probability"), N_ ("How often random mode and terrains choose it, against 1"), RANGE (0, 1000, 0.1)) },
};
static const EdField TILESET[] = {
  { FIELD (PfTileset, name, STRING, N_ ("Name"), N_ ("What the tileset is called")) },
  { FIELD (PfTileset, class_name, STRING, N_ ("Class"), N_ ("What kind of tileset this is to your engine")) },
  { FIELD (PfTileset, offset.x, INT, N_ ("Offset X"), N_ ("Pixels by which its tiles are drawn to the right"), RANGE (-4096, 4096, 1)) },
  { FIELD (PfTileset, offset.y, INT, N_ ("Offset Y"), N_ ("Pixels by which its tiles are drawn lower"), RANGE (-4096, 4096, 1)) },
};
/* clang-format on */

#define ADD(fields, table) g_array_append_vals (fields, table, G_N_ELEMENTS (table))

static void
add_settings (GArray *fields, const PfLevel *level, PfSettings settings)
{
  for (size_t i = 0; i < settings.length; i++) {
    const EdField field = { .setting = pf_setting_for_level (&settings.items[i], level),
                            .kind = ED_FIELD_SETTING };

    g_array_append_val (fields, field);
  }
}

static void
add_level (GArray *fields, const PfLevel *level, const PfGame *game)
{
  ADD (fields, GAME);
  if (game != NULL && game->map_is_field && !level->infinite)
    ADD (fields, EXTENT);
  if (game != NULL)
    add_settings (fields, level, game->settings);
  ADD (fields, LEVEL);
  if (level->orientation == PF_ORTHOGONAL)
    ADD (fields, ORTHOGONAL);
  if (level->orientation == PF_STAGGERED || level->orientation == PF_HEXAGONAL)
    ADD (fields, STAGGERED);
  if (level->orientation == PF_HEXAGONAL)
    ADD (fields, HEXAGONAL);
  if (level->orientation == PF_OBLIQUE)
    ADD (fields, OBLIQUE);
}

static void
add_layer (GArray *fields, const PfLevel *level, const PfGame *game, const PfLayer *layer)
{
  ADD (fields, LAYER);
  if (layer->kind == PF_LAYER_IMAGE)
    ADD (fields, IMAGE_LAYER);
  else if (game != NULL && layer->kind != PF_LAYER_GROUP)
    add_settings (fields, level, game->layer_settings);
  ADD (fields, LAYER_LOOKS);
  if (layer->kind == PF_LAYER_TILES)
    ADD (fields, TILE_LAYER);
  if (layer->kind == PF_LAYER_OBJECTS)
    ADD (fields, OBJECT_LAYER);
}

/* What the objects of a subject are, taken together. */
typedef struct {
  const PfLevel *level;
  const PfGame *game;
  GPtrArray *kinds; /* each once, the first object's first; NULL stands for those of no kind */
  bool resizable;   /* all of them */

  const char *last_class; /* neighbours are mostly alike */
  const PfKind *last_kind;
} Company;

static bool
admit (const void *object, void *data)
{
  Company *company = data;
  const char *class = company->game != NULL ? pf_object_class (company->level, object) : "";

  if (company->last_class == NULL || !g_str_equal (class, company->last_class)) {
    company->last_class = class;
    company->last_kind = company->game != NULL ? pf_game_kind (company->game, class) : NULL;
    if (!g_ptr_array_find (company->kinds, company->last_kind, NULL))
      g_ptr_array_add (company->kinds, (void *)company->last_kind);
  }
  company->resizable &= ed_object_is_resizable (object, company->last_kind);
  return false;
}

static const PfSetting *
setting_of (const PfKind *kind, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return kind != NULL ? pf_settings_find (kind->settings, lower) : NULL;
}

/* One name can mean different things to two kinds. */
static bool
is_shared (const Company *company, const PfSetting *setting)
{
  for (guint i = 0; i < company->kinds->len; i++) {
    const PfSetting *other = setting_of (company->kinds->pdata[i], setting->name);

    if (other == NULL || other->type != setting->type || other->choices != setting->choices
        || other->fallback != setting->fallback || other->minimum != setting->minimum
        || other->maximum != setting->maximum || other->scales != setting->scales)
      return false;
  }
  return true;
}

static void
add_object (GArray *fields, const Company *company, const PfObject *first)
{
  const PfKind *kind = company->kinds->pdata[0];

  ADD (fields, OBJECT);
  for (size_t i = 0; kind != NULL && i < kind->settings.length; i++)
    if (is_shared (company, &kind->settings.items[i]))
      add_settings (fields, company->level, (PfSettings){ &kind->settings.items[i], 1 });
  if (first->caption != NULL)
    ADD (fields, CAPTION);
  ADD (fields, PLACE);
  if (company->resizable)
    ADD (fields, SIZE);
  ADD (fields, OBJECT_LOOKS);
}

/* A setting that only some have must not come back as a custom property, to be given to all. */
static void
drop_others_settings (GArray *fields, const Company *company)
{
  for (guint i = fields->len; i-- > 0;) {
    const EdField *field = &g_array_index (fields, EdField, i);
    bool is_setting = false;

    for (guint j = 0; field->kind == ED_FIELD_CUSTOM && j < company->kinds->len; j++)
      is_setting |= setting_of (company->kinds->pdata[j], field->setting.name) != NULL;
    if (is_setting)
      g_array_remove_index (fields, i);
  }
}

static void
add_property (GArray *fields, EdField field, const PfProperty *property)
{
  field.setting.label = property->name;
  field.setting.type = property->type;
  g_array_append_val (fields, field);
  if (field.depth++ == ED_FIELD_MAX_DEPTH)
    return;
  for (size_t i = 0; i < property->members.length && fields->len < ED_MOST_FIELDS; i++) {
    field.path[field.depth - 1] = i;
    add_property (fields, field, property->members.items[i]);
  }
}

static bool
is_listed (const GArray *fields, const char *name)
{
  for (guint i = 0; i < fields->len; i++) {
    const EdField *field = &g_array_index (fields, EdField, i);

    if (field->kind == ED_FIELD_SETTING
            ? pf_text_matches (name, field->setting.name)
            : field->kind == ED_FIELD_CUSTOM && g_strcmp0 (name, field->setting.name) == 0)
      return true;
  }
  return false;
}

static void
add_properties (GArray *fields, PfProperties properties)
{
  PF_FOREACH (property, properties)
    if (fields->len < ED_MOST_FIELDS && !is_listed (fields, property->name))
      add_property (
          fields,
          (EdField){ .kind = ED_FIELD_CUSTOM,
                     .setting = { pf_text_or_empty (property->name),
                                  .group = N_ ("Custom Properties"), RANGE (-0x1p53, 0x1p53, 1) } },
          property);
}

static void
add_inherited (GArray *fields, const PfLevel *level, const PfObject *object)
{
  const PfTile *tile = pf_tile_ref_entry (pf_object_tile (level, object));

  if (object->template != NULL && object->template->object != NULL)
    add_properties (fields, object->template->object->properties);
  if (tile != NULL)
    add_properties (fields, tile->properties);
}

static void
add_objects (GArray *fields, const EdState *state, EdSubject subject, const PfObject *first)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  Company company = { state->level, pf_game_of (state->level), kinds, .resizable = true };

  ed_subject_any (state, subject, admit, &company);
  add_object (fields, &company, first);
  add_properties (fields, first->properties);
  add_inherited (fields, state->level, first);
  drop_others_settings (fields, &company);
}

GArray *
ed_form_fields (const EdState *state, EdSubject subject)
{
  GArray *fields = g_array_new (FALSE, FALSE, sizeof (EdField));
  pf_auto const void *part = ed_subject_first (state, subject);
  const PfGame *game = pf_game_of (state->level);

  if (part == NULL)
    return fields;
  if (subject.kind == ED_SUBJECT_OBJECTS) {
    add_objects (fields, state, subject, part);
    return fields;
  }
  if (subject.kind == ED_SUBJECT_LEVEL)
    add_level (fields, state->level, game);
  else if (subject.kind == ED_SUBJECT_LAYER)
    add_layer (fields, state->level, game, part);
  else if (subject.kind == ED_SUBJECT_TILES)
    ADD (fields, TILE);
  else
    ADD (fields, TILESET);

  add_properties (fields, *ed_subject_properties (subject.kind, part));
  return fields;
}

GPtrArray *
ed_form_suggestions (const PfLevel *level, const EdField *field)
{
  GPtrArray *names = g_ptr_array_new ();
  const PfGame *game = pf_game_of (level);

  if (field->suggestions == ED_SUGGEST_GAMES)
    for (const PfGame *const *other = pf_games (); *other != NULL; other++)
      g_ptr_array_add (names, (void *)(*other)->name);
  if (field->suggestions == ED_SUGGEST_TILE_CLASSES && game != NULL)
    for (size_t i = 0; i < game->tile_class_count; i++)
      g_ptr_array_add (names, (void *)game->tile_classes[i].name);
  if (field->suggestions == ED_SUGGEST_KINDS && game != NULL)
    for (size_t i = 0; i < game->kind_count; i++)
      g_ptr_array_add (names, (void *)game->kinds[i]->name);
  return names;
}
