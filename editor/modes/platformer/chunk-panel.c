#include "modes/platformer/chunk-panel.h"

#include "model/selection.h"
#include "modes/platformer/chunk-tool.h"
#include "play/lint.h"
#include "ui/field-row.h"
#include "ui/pixels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_CHUNK_PANEL (ed_chunk_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdChunkPanel, ed_chunk_panel, ED, CHUNK_PANEL, AdwBin)

enum {
  MOST_LINKS = 6, /* of a chain that are named */
  SWATCH = 14,
};

typedef enum {
  LEGEND_DIRECT,
  LEGEND_BRIDGED,
  LEGEND_ASLEEP,
  LEGEND_KEPT,
  LEGEND_STATIC,
  LEGEND_ROWS,
} LegendRow;

static const struct {
  const char *text;
  uint32_t ink;
  bool pinned;
} LEGEND[LEGEND_ROWS] = {
  { N_ ("Woken by the camera"), PF_INK_DIRECT, false },
  { N_ ("Woken by a bridge or area"), PF_INK_BRIDGED, false },
  { N_ ("Asleep"), PF_INK_ASLEEP, false },
  { N_ ("Keep-active area"), PF_INK_KEPT, false },
  { N_ ("Static: wakes no others"), PF_INK_DIRECT, true },
};

static const char *const HELP[ED_CHUNKS_ACTIONS] = {
  N_ ("Drag the camera frame to see what wakes. Click an object to see why it does."),
  N_ ("Drag out an area whose chunks never sleep. Click an area to remove it."),
  N_ ("Click an object to make it static, or a bridge again."),
};

struct _EdChunkPanel {
  AdwBin parent;
  EdDesk *desk;
  EdChunks *chunks;
  bool updating;
  bool framed; /* the canvas has gone to the frame since the tool was taken up */
  EdFieldRow *rows[ED_CHUNK_FIELDS];
  GtkLabel *counts[LEGEND_ROWS];

  GtkBox *actions, *fields, *scale;
  GtkGrid *legend;
  GtkLabel *help, *chain, *chain_help, *worst, *warning_text;
  GtkCheckButton *heat;
  GtkWidget *results, *go_to_worst, *spinner, *warning;
};

G_DEFINE_FINAL_TYPE (EdChunkPanel, ed_chunk_panel, ADW_TYPE_BIN)

static bool
is_in_use (const EdChunkPanel *self)
{
  return self->desk->hand.tool == &ed_tool_chunks
         && self->desk->hand.kit.mode_memory == self->chunks;
}

static void
show_count (GtkLabel *label, int count)
{
  g_autofree char *text = g_strdup_printf ("%'d", count);

  gtk_label_set_text (label, text);
}

static char *
name_of (const PfLevel *level, int object_id)
{
  const PfObject *object = pf_level_find_object (level, object_id).object;

  if (object->name != NULL && object->name[0] != '\0')
    return g_strdup (object->name);
  return g_strdup_printf ("%s %d", _ (ed_chunk_kind (level, object)->label), object_id);
}

/* From the object back to what woke the first link. */
static char *
describe_chain (const PfLevel *level, const GArray *chain)
{
  const PfMemberObject *links = (const PfMemberObject *)chain->data;

  if (chain->len == 0)
    return g_strdup (_ ("The selected object is not awake."));

  GString *text = g_string_new (NULL);
  for (guint i = 0; i < chain->len; i++) {
    if (i == MOST_LINKS - 1 && chain->len > MOST_LINKS + 1) {
      const guint skipped = chain->len - MOST_LINKS;

      g_string_append (text, " ← ");
      /* Translators: objects that are left out of a chain of those that wake each other. */
      g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%u more", "%u more", skipped),
                              skipped);
      i = chain->len - 1;
    }

    g_autofree char *name = name_of (level, links[i].object_id);
    g_string_append_printf (text, "%s%s", i > 0 ? " ← " : "", name);
  }

  const PfObject *first = pf_level_find_object (level, links[chain->len - 1].object_id).object;
  if (!pf_text_matches (pf_object_class (level, first), "keep_active"))
    g_string_append_printf (text, " ← %s", _ ("Camera"));
  return g_string_free (text, FALSE);
}

/* What changes as the frame is dragged. */
static void
show_survey (EdChunkPanel *self)
{
  const PfSurvey *survey = self->chunks->survey;

  gtk_widget_set_visible (self->results, survey != NULL);
  g_object_set (self->spinner, "spinning", ed_chunks_is_busy (self->chunks), NULL);
  if (survey == NULL)
    return;

  const PfTally tally = self->chunks->tally;
  const PfObject *selected = ed_selection_only_object (ed_desk_state (self->desk)).object;
  g_autoptr (GArray) links = selected != NULL ? pf_survey_chain (survey, selected->id) : NULL;
  g_autofree char *chain = links != NULL ? describe_chain (survey->stage->level, links) : NULL;

  show_count (self->counts[LEGEND_DIRECT], tally.awake - tally.bridged);
  show_count (self->counts[LEGEND_BRIDGED], tally.bridged);
  show_count (self->counts[LEGEND_ASLEEP], pf_survey_count_asleep (survey));
  gtk_label_set_text (self->chain, pf_text_or_empty (chain));
  gtk_widget_set_visible (GTK_WIDGET (self->chain), chain != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chain_help), links != NULL && links->len > 1);
}

static void
follow (EdChunkPanel *self)
{
  if (!is_in_use (self))
    return;
  ed_chunks_follow (self->chunks, ed_hand_state (&self->desk->hand)->level);
  show_survey (self);
}

/* The Problems panel lists them all; here one is enough to act on. */
static const PfFinding *
first_finding (const EdChunks *chunks)
{
  return chunks->findings != NULL && chunks->findings->len > 0 ? chunks->findings->pdata[0] : NULL;
}

static void
show_results (EdChunkPanel *self)
{
  const EdChunks *chunks = self->chunks;
  const PfFinding *finding = first_finding (chunks);
  const char *warning = finding != NULL ? finding->message : chunks->problem;

  gtk_label_set_text (self->warning_text, pf_text_or_empty (warning));
  gtk_widget_set_visible (self->warning, warning != NULL);
  gtk_widget_set_sensitive (self->go_to_worst, chunks->heat != NULL);
  show_count (self->worst, chunks->heat != NULL ? chunks->heat->worst : 0);
}

/* Brings the active area into the canvas, with as little zooming and panning as that takes. */
static void
go_to_frame (EdChunkPanel *self)
{
  EdCamera *camera = &self->desk->camera;
  const PfBox area = ed_chunks_active_area (self->chunks);
  const PfBox wanted = pf_box_grow (area, area.width / 8);
  EdCamera fitted = *camera;

  if (camera->width == 0)
    return;
  ed_camera_fit (&fitted, wanted);
  camera->zoom = MIN (camera->zoom, fitted.zoom);

  const PfBox seen = ed_camera_box (camera);
  const PfPoint play = { MAX (seen.width - wanted.width, 0) / 2,
                         MAX (seen.height - wanted.height, 0) / 2 };
  camera->centre.x = CLAMP (camera->centre.x, fitted.centre.x - play.x, fitted.centre.x + play.x);
  camera->centre.y = CLAMP (camera->centre.y, fitted.centre.y - play.y, fitted.centre.y + play.y);
}

/* The frame comes to the part of the level that is being worked on, and not the reverse. */
static void
introduce_frame (EdChunkPanel *self)
{
  if (self->framed || self->chunks->survey == NULL)
    return;
  self->framed = true;
  if (!pf_box_overlaps (ed_camera_box (&self->desk->camera), self->chunks->survey->frame))
    ed_chunks_look (self->chunks, self->desk->camera.centre);
  go_to_frame (self);
  ed_desk_moved (self->desk);
}

static void
show_fields (EdChunkPanel *self)
{
  const EdSubject level = { .kind = ED_SUBJECT_LEVEL };

  for (EdChunkField i = 0; i < ED_CHUNK_FIELDS; i++) {
    const EdField field = ed_chunk_field (ed_desk_state (self->desk)->level, i);

    if (self->rows[i] != NULL && !ed_field_row_is_for (self->rows[i], ED_SUBJECT_LEVEL, &field)) {
      ed_field_row_retire (self->rows[i]);
      gtk_box_remove (self->fields, GTK_WIDGET (g_steal_pointer (&self->rows[i])));
    }
    if (self->rows[i] == NULL) {
      self->rows[i] = ed_field_row_new (self->desk, ED_SUBJECT_LEVEL, &field, NULL);
      gtk_box_insert_child_after (self->fields, GTK_WIDGET (self->rows[i]),
                                  i > 0 ? GTK_WIDGET (self->rows[i - 1]) : NULL);
    }
    ed_field_row_update (self->rows[i], level);
    ed_field_row_mark (self->rows[i], false,
                       ed_field_is_stated (ed_desk_state (self->desk), level, &field));
  }
}

static void
update (EdChunkPanel *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->actions));

  self->framed &= is_in_use (self);
  if (!is_in_use (self))
    return;
  self->updating = true;
  for (EdChunksAction i = 0; i < ED_CHUNKS_ACTIONS; i++) {
    if (i == self->chunks->action) {
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
      gtk_label_set_text (self->help, _ (HELP[i]));
    }
    button = gtk_widget_get_next_sibling (button);
  }
  gtk_check_button_set_active (self->heat, self->chunks->show_heat);
  self->updating = false;
  show_fields (self);
  show_results (self);
  follow (self);
  introduce_frame (self);
}

static void
on_result (EdChunkPanel *self)
{
  if (!is_in_use (self))
    return;
  show_results (self);
  introduce_frame (self);
  ed_desk_moved (self->desk);
}

static void
on_action (EdChunkPanel *self, GtkWidget *button)
{
  if (self->updating || !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    return;
  self->chunks->action = ED_CHUNKS_LOOK;
  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    self->chunks->action++;
  ed_desk_changed (self->desk);
}

static void
on_heat (EdChunkPanel *self)
{
  self->chunks->show_heat = gtk_check_button_get_active (self->heat);
  ed_desk_moved (self->desk);
}

static void
on_go_to_worst (EdChunkPanel *self)
{
  ed_chunks_look (self->chunks, self->chunks->heat->worst_centre);
  go_to_frame (self);
  ed_desk_moved (self->desk);
}

static void
on_warning (EdChunkPanel *self)
{
  const PfFinding *finding = first_finding (self->chunks);

  if (finding == NULL)
    return;
  ed_chunks_look (self->chunks, pf_box_centre (finding->place));
  ed_desk_go_to_finding (self->desk, finding);
}

static void
draw_swatch (PfImage *target, void *row)
{
  const LegendRow which = *(const LegendRow *)row;

  pf_overlay_outline (target, pf_image_bounds (target), target->width / (SWATCH / 2),
                      LEGEND[which].ink, LEGEND[which].pinned);
}

static void
draw_scale (PfImage *target, G_GNUC_UNUSED void *data)
{
  for (int x = 0; x < target->width; x++)
    pf_image_fill (target, (PfRect){ x, 0, 1, target->height },
                   pf_heat_colour ((double)x / target->width) | 0xff000000);
}

static void
ed_chunk_panel_dispose (GObject *object)
{
  for (EdChunkField i = 0; i < ED_CHUNK_FIELDS; i++)
    g_clear_pointer (&ED_CHUNK_PANEL (object)->rows[i], ed_field_row_retire);
  g_clear_object (&ED_CHUNK_PANEL (object)->chunks);
  G_OBJECT_CLASS (ed_chunk_panel_parent_class)->dispose (object);
}

static void
ed_chunk_panel_class_init (EdChunkPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = ed_chunk_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("chunk-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, actions);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, fields);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, scale);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, legend);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, help);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, chain);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, chain_help);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, worst);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, warning_text);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, heat);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, results);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, go_to_worst);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, EdChunkPanel, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_action);
  gtk_widget_class_bind_template_callback (widget_class, on_heat);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_worst);
  gtk_widget_class_bind_template_callback (widget_class, on_warning);
}

static void
ed_chunk_panel_init (EdChunkPanel *self)
{
  GtkWidget *scale = ed_swatch_new (1, 8, draw_scale, NULL, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (scale, "halign", GTK_ALIGN_FILL, "hexpand", TRUE, NULL);
  gtk_box_insert_child_after (self->scale, scale,
                              gtk_widget_get_first_child (GTK_WIDGET (self->scale)));
  for (LegendRow row = 0; row < LEGEND_ROWS; row++) {
    GtkWidget *swatch =
        ed_swatch_new (SWATCH, SWATCH, draw_swatch, g_memdup2 (&row, sizeof row), g_free);

    self->counts[row] = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                                      (const char *[]){ "numeric", NULL }, NULL);
    gtk_grid_attach (self->legend, swatch, 0, (int)row, 1, 1);
    gtk_grid_attach (self->legend, ed_label_new (_ (LEGEND[row].text)), 1, (int)row, 1, 1);
    gtk_grid_attach (self->legend, GTK_WIDGET (self->counts[row]), 2, (int)row, 1, 1);
  }
}

GtkWidget *
ed_chunk_panel_new (EdDesk *desk)
{
  EdChunkPanel *self = g_object_new (ED_TYPE_CHUNK_PANEL, NULL);

  self->desk = desk;
  self->chunks = g_object_ref (desk->hand.kit.mode_memory);
  ed_desk_observe (desk, self, G_CALLBACK (update));
  g_signal_connect_object (desk, "moved", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->chunks, "changed", G_CALLBACK (on_result), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
