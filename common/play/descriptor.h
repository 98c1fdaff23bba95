/* How a game describes what a level can say to it. These tables give the game its defaults and
 * range checks, and the editor its palette and inspector. Labels and help are untranslated. */
#pragma once

#include "level/resolve.h"

/* A custom property that a game reads. */
typedef struct {
  const char *name;
  const char *label;
  const char *help;
  const char *group;   /* the heading that it is shown under, or NULL */
  PfPropertyType type; /* int, float, bool or string */
  double fallback, minimum, maximum, step;
  bool scales;                /* those four are for 40 px tiles, and scale with the level's */
  const char *const *choices; /* of a string, ending in NULL; the first is the default */
} PfSetting;

typedef struct {
  const PfSetting *items;
  size_t length;
} PfSettings;

/* A class of object. */
typedef struct {
  const char *name;
  const char *label;
  const char *help;
  PfShape shape;
  double width, height; /* of a new one, in tiles */
  bool unique;          /* a level has one, so placing it again moves it */
  PfSettings settings;
} PfKind;

/* A class of tile. */
typedef struct {
  const char *name;
  const char *label;
  const char *help;
} PfTileClass;

/* The setting with its four numbers scaled for this level. */
PfSetting pf_setting_for_level (const PfSetting *setting, const PfLevel *level);
