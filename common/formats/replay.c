#include "formats/replay.h"

#include "formats/json.h"

static const char *const BUTTON_NAMES[] = { "left", "right", "up", "down", "jump", "fire", NULL };

static PfHold
read_hold (const PfNode *node, double aim)
{
  PfHold hold = { pf_node_int (pf_node_require (node, "ticks"), 0, 0, G_MAXINT),
                  { .aim = pf_node_number (pf_node_get (node, "aim"), aim) } };

  for (const PfNode *button = pf_node_items (pf_node_get (node, "hold")); button != NULL;
       button = button->next)
    hold.input.buttons |= 1U << pf_node_choice (button, 0, BUTTON_NAMES);
  return hold;
}

PfReplay *
pf_replay_load (const char *path, GError **error)
{
  g_autoptr (PfTree) tree = pf_json_load (path, error);

  if (tree == NULL)
    return NULL;

  const PfNode *root = pf_tree_root (tree);
  g_autoptr (PfReplay) replay = g_new0 (PfReplay, 1);
  g_autoptr (GArray) holds = g_array_new (false, false, sizeof (PfHold));
  PfHold hold = { 0 };

  replay->seed = pf_node_int64 (pf_node_get (root, "seed"), 1, INT64_MIN, INT64_MAX);
  for (const PfNode *item = pf_node_items (pf_node_require (root, "inputs")); item != NULL;
       item = item->next) {
    hold = read_hold (item, hold.input.aim);
    g_array_append_val (holds, hold);
  }
  replay->holds = g_array_steal (holds, &replay->hold_count);
  return pf_tree_check (tree, error) ? g_steal_pointer (&replay) : NULL;
}

void
pf_replay_free (PfReplay *replay)
{
  g_free (replay->holds);
  g_free (replay);
}
