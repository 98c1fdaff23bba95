/* Commands that play the level, and move through the playtest's time. */

#include "ui/window.h"

#include <glib/gi18n-lib.h>

static EdPlaytest *
playtest_of (const EdContext *context)
{
  return ed_page_playtest (context->page);
}

static void
play (const EdContext *context)
{
  if (context->desk->playing)
    ed_playtest_stop (playtest_of (context));
  else
    ed_playtest_play (playtest_of (context), NULL);
}

/* From a menu or the search, the pointer is elsewhere, and the middle of the view stands for it. */
static void
play_from_pointer (const EdContext *context)
{
  const EdDesk *desk = context->desk;
  const PfPoint place = desk->pointing ? desk->pointer.point : desk->camera.centre;

  ed_playtest_play (playtest_of (context), &place);
}

static bool
can_halt (const EdContext *context)
{
  return ed_ghost_fits (&context->desk->ghost, context->state->level);
}

static bool
is_halted (const EdContext *context)
{
  return context->desk->ghost.halted;
}

static void
halt (const EdContext *context)
{
  if (context->desk->playing)
    ed_playtest_halt (playtest_of (context));
  else
    ed_playtest_resume (playtest_of (context));
}

static bool
shows_timeline (const EdContext *context)
{
  return context->desk->playing || is_halted (context);
}

static void
toggle_pause (const EdContext *context)
{
  ed_playtest_toggle_pause (playtest_of (context));
}

static void
step (const EdContext *context)
{
  ed_playtest_step (playtest_of (context), context->argument);
}

static void
leap (const EdContext *context)
{
  ed_playtest_step (playtest_of (context),
                    context->argument * context->desk->ghost.timeline->run->stage->tick_rate);
}

static void
slow (const EdContext *context)
{
  ed_playtest_slow (playtest_of (context));
}

#define IN_TIME(function, way)                                                                     \
  function, .argument = (way), .availability = ED_WHILE_OPEN, .enabled = shows_timeline

static const EdCommand COMMANDS[] = {
  { "play", N_ ("Play or Stop"), "F5", play, .availability = ED_WHILE_OPEN },
  { "play-here", N_ ("Play from Pointer"), "<Shift>F5", .run = play_from_pointer },
  { "halt", N_ ("Edit Here, or Resume"), "F9", halt, .availability = ED_WHILE_OPEN,
    .enabled = can_halt, .checked = is_halted },
  { "pause", N_ ("Pause or Go On"), NULL, IN_TIME (toggle_pause, 0) },
  { "step-back", N_ ("One Tick Back"), "comma", IN_TIME (step, -1) },
  { "step-on", N_ ("One Tick On"), "period", IN_TIME (step, 1) },
  { "leap-back", N_ ("One Second Back"), "<Control>comma", IN_TIME (leap, -1) },
  { "leap-on", N_ ("One Second On"), "<Control>period", IN_TIME (leap, 1) },
  { "slow", N_ ("Slow Motion"), "F7", IN_TIME (slow, 0) },
};

const EdCommandGroup ed_play_commands = { N_ ("Playtest"), COMMANDS, G_N_ELEMENTS (COMMANDS) };
