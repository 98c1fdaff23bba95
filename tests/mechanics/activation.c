#include "mechanics/activation.h"

#include "support/support.h"

enum {
  COUNT = 80,
  REACH = 24, /* chunks each way that anything can be in */
};

typedef struct {
  PfBox box;
  PfMemberRole role;
  bool present, told_active;
} Thing;

typedef struct {
  PfActivationPlan plan;
  Thing things[COUNT];
  PfBox area;
  bool chunk_active[2 * REACH][2 * REACH];
  bool active[COUNT];
} Model;

static PfActivation *
activation_new (const PfActivationPlan *plan)
{
  return pf_activation_init (g_malloc0 (pf_activation_size (plan)), plan);
}

static PfBox
chunk_box (const Model *model, int column, int row)
{
  const double width = model->plan.chunk_width;
  const double height = model->plan.chunk_height;

  return (PfBox){ (column - REACH) * width, (row - REACH) * height, width, height };
}

/* The rules, applied to every chunk and thing until nothing changes. */
static void
close_by_brute_force (Model *model)
{
  for (int i = 0; i < COUNT; i++)
    model->active[i] = model->things[i].present && model->things[i].role == PF_MEMBER_KEEPER;
  for (bool changed = true; changed;) {
    changed = false;
    for (int cell = 0; cell < 4 * REACH * REACH; cell++) {
      const PfBox chunk = chunk_box (model, cell % (2 * REACH), cell / (2 * REACH));
      bool lit = pf_box_overlaps (chunk, model->area);

      for (int i = 0; i < COUNT && !lit; i++)
        lit = model->active[i] && model->things[i].role != PF_MEMBER_STATIC
              && pf_box_overlaps (chunk, model->things[i].box);
      model->chunk_active[cell / (2 * REACH)][cell % (2 * REACH)] = lit;
      for (int i = 0; i < COUNT && lit; i++)
        if (model->things[i].present && !model->active[i]
            && pf_box_overlaps (chunk, model->things[i].box))
          changed = model->active[i] = true;
    }
  }
}

static void
on_activity (int member, bool active, void *data)
{
  Thing *thing = &((Model *)data)->things[member];

  g_assert_cmpint (thing->told_active, !=, active);
  thing->told_active = active;
}

/* On a coarse grid, so that edges often lie exactly on chunk borders. */
static double
random_length (int least, int most)
{
  return 10.0 * g_test_rand_int_range (least, most);
}

static void
change_something (Model *model, PfActivation *activation)
{
  const int index = g_test_rand_int_range (0, COUNT);
  Thing *thing = &model->things[index];
  const PfRect before = pf_activation_span (activation, thing->box);
  const int choice = g_test_rand_int_range (0, 20);

  thing->box.x = choice < 10 ? thing->box.x + random_length (-1, 2) : random_length (-60, 60);
  thing->box.y = choice < 10 ? thing->box.y : random_length (-60, 60);
  if (!thing->present) {
    thing->role = choice == 19      ? PF_MEMBER_KEEPER
                  : choice % 3 == 0 ? PF_MEMBER_STATIC
                                    : PF_MEMBER_BRIDGE;
    pf_activation_add (activation, index, thing->box, thing->role,
                       (1U << index % 2) | PF_TAG_MOVES | (index % 3 == 0 ? PF_TAG_BUSY : 0));
    thing->present = true;
  } else if (choice % 5 == 0) {
    pf_activation_remove (activation, index);
    thing->present = false;
  } else {
    g_assert_cmpint (pf_activation_move (activation, index, &thing->box), ==,
                     !pf_rect_equal (before, pf_activation_span (activation, thing->box)));
  }
}

static bool
share_a_chunk (const PfActivation *activation, PfBox a, PfBox b)
{
  return !pf_rect_is_empty (
      pf_rect_intersect (pf_activation_span (activation, a), pf_activation_span (activation, b)));
}

static void
check_members (const Model *model, const PfActivation *activation)
{
  int count = 0;
  const int *awake = pf_activation_awake (activation, &count);
  int listed[COUNT] = { 0 };
  int found[COUNT] = { 0 };
  uint64_t rank = 0;

  for (int i = 0; i < count; i++)
    listed[awake[i]]++;
  for (PfNearby near = pf_activation_near (activation, model->area, 2); pf_nearby_next (&near);) {
    g_assert_cmpuint (pf_activation_rank (activation, model->area, near.member), >, rank);
    rank = pf_activation_rank (activation, model->area, near.member);
    found[near.member]++;
  }

  for (int i = 0; i < COUNT; i++) {
    const Thing *thing = &model->things[i];
    const bool direct = thing->present && share_a_chunk (activation, thing->box, model->area);
    const int bridge = pf_activation_woken_by (activation, i);

    g_assert_cmpint (pf_activation_is_active (activation, i), ==, model->active[i]);
    g_assert_cmpint (thing->told_active, ==, model->active[i]);
    g_assert_cmpint (listed[i], ==, model->active[i]);
    g_assert_cmpint (found[i], ==, direct && i % 2 == 1);
    g_assert_cmpint (pf_activation_rank (activation, model->area, i) != PF_NO_RANK, ==, direct);
    if (model->active[i])
      g_assert_cmpint (bridge == PF_NO_MEMBER, ==, direct || thing->role == PF_MEMBER_KEEPER);
    if (model->active[i] && bridge != PF_NO_MEMBER)
      g_assert_true (model->active[bridge] && model->things[bridge].role != PF_MEMBER_STATIC
                     && share_a_chunk (activation, thing->box, model->things[bridge].box));
  }
}

static void
check_busy (const PfActivation *activation)
{
  int awake_count = 0;
  int busy_count = 0;
  const int *awake = pf_activation_awake (activation, &awake_count);
  const int *busy = pf_activation_busy (activation, &busy_count);
  int next = 0;

  for (int i = 0; i < awake_count; i++)
    if (awake[i] % 3 == 0)
      g_assert_cmpint (busy[next++], ==, awake[i]);
  g_assert_cmpint (next, ==, busy_count);
}

static void
check_chunks (const Model *model, const PfActivation *activation)
{
  g_autoptr (GArray) chunks = pf_activation_chunks (activation);
  guint next = 0;

  for (int row = 0; row < 2 * REACH; row++)
    for (int column = 0; column < 2 * REACH; column++)
      if (model->chunk_active[row][column]) {
        g_assert_cmpuint (next, <, chunks->len);
        g_assert_true (pf_cell_equal (g_array_index (chunks, PfCell, next++),
                                      (PfCell){ column - REACH, row - REACH }));
      }
  g_assert_cmpuint (next, ==, chunks->len);
}

static void
test_agrees_with_brute_force (void)
{
  for (int round = 0; round < 8; round++) {
    Model model = { .plan = { .chunk_width = random_length (5, 13),
                              .chunk_height = random_length (5, 13) } };

    for (int i = 0; i < COUNT; i++) {
      model.things[i].box = (PfBox){ 0, 0, random_length (1, 20), random_length (1, 12) };
      pf_activation_plan_add (&model.plan, model.things[i].box, true);
    }

    g_autofree PfActivation *activation = activation_new (&model.plan);
    for (int step = 0; step < 120; step++) {
      for (int i = g_test_rand_int_range (0, 8); i > 0; i--)
        change_something (&model, activation);
      if (step % 3 == 0)
        model.area = (PfBox){ random_length (-70, 60), random_length (-70, 60), 200, 150 };
      pf_activation_settle (activation, model.area, on_activity, &model);
      close_by_brute_force (&model);
      check_members (&model, activation);
      check_busy (activation);
      check_chunks (&model, activation);
    }
  }
}

static void
test_long_chain (void)
{
  const int length = 100000;
  PfActivationPlan plan = { .chunk_width = 100, .chunk_height = 100 };
  int count = 0;

  for (int i = 0; i < length; i++)
    pf_activation_plan_add (&plan, (PfBox){ 90, 0, 20, 20 }, false);

  g_autofree PfActivation *activation = activation_new (&plan);
  for (int i = 0; i < length; i++)
    pf_activation_add (activation, i, (PfBox){ -10 - 100.0 * i, 0, 20, 20 }, PF_MEMBER_BRIDGE, 1);
  pf_activation_settle (activation, (PfBox){ 0, 0, 50, 50 }, NULL, NULL);
  pf_activation_awake (activation, &count);
  g_assert_cmpint (count, ==, length);
  g_assert_cmpint (pf_activation_woken_by (activation, length - 1), ==, length - 2);

  /* The chain cannot keep itself awake. */
  pf_activation_settle (activation, (PfBox){ 500, 0, 50, 50 }, NULL, NULL);
  pf_activation_awake (activation, &count);
  g_assert_cmpint (count, ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/activation/brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/activation/long-chain", test_long_chain);
  return g_test_run ();
}
