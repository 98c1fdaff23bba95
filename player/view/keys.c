#include "view/keys.h"

#include <gdk/gdk.h>

/* As X11 and Wayland number them: the kernel's codes and 8. */
enum {
  KEYCODE_W = 25,
  KEYCODE_A = 38,
  KEYCODE_S = 39,
  KEYCODE_D = 40,
  KEYCODE_Z = 52,
  KEYCODE_X = 53,
};

static const struct {
  PfButton button;
  unsigned keyval, keycode;
} BINDINGS[] = {
  { PF_BUTTON_LEFT, GDK_KEY_Left, KEYCODE_A },  { PF_BUTTON_RIGHT, GDK_KEY_Right, KEYCODE_D },
  { PF_BUTTON_UP, GDK_KEY_Up, KEYCODE_W },      { PF_BUTTON_DOWN, GDK_KEY_Down, KEYCODE_S },
  { PF_BUTTON_JUMP, GDK_KEY_space, KEYCODE_Z }, { PF_BUTTON_FIRE, GDK_KEY_Shift_R, KEYCODE_X },
};

static unsigned
button_of (unsigned keyval, unsigned keycode)
{
  for (size_t i = 0; i < G_N_ELEMENTS (BINDINGS); i++)
    if (BINDINGS[i].keyval == keyval || BINDINGS[i].keycode == keycode)
      return BINDINGS[i].button;
  return 0;
}

bool
pf_keys_press (PfKeys *keys, unsigned keyval, unsigned keycode)
{
  const unsigned button = button_of (keyval, keycode);
  int free_place = -1;

  if (button == 0)
    return false;
  for (int i = 0; i < PF_MAX_HELD_KEYS; i++) {
    if (keys->held[i].button == 0)
      free_place = i;
    else if (keys->held[i].keycode == keycode)
      return true; /* It is repeating. */
  }
  if (free_place >= 0) {
    keys->held[free_place].keycode = keycode;
    keys->held[free_place].button = button;
  }
  keys->tapped |= button;
  return true;
}

void
pf_keys_release (PfKeys *keys, unsigned keycode)
{
  for (int i = 0; i < PF_MAX_HELD_KEYS; i++)
    if (keys->held[i].keycode == keycode)
      keys->held[i].button = 0;
}

PfInput
pf_keys_take (PfKeys *keys)
{
  PfInput input = { .buttons = keys->tapped };

  for (int i = 0; i < PF_MAX_HELD_KEYS; i++)
    input.buttons |= keys->held[i].button;
  keys->tapped = 0;
  return input;
}
