/* Custom properties: named, typed values on a level, layer, tileset, tile or object. */
#pragma once

#include "base/shared.h"
#include "level/colour.h"

#include <stdint.h>

/* What a file said about a part of a level that the model has no field for. It is a shared value
 * that only common/formats looks into, and it travels with its part through every edit. */
typedef struct PfExtra PfExtra;

typedef enum {
  PF_PROPERTY_STRING,
  PF_PROPERTY_INT,
  PF_PROPERTY_FLOAT,
  PF_PROPERTY_BOOL,
  PF_PROPERTY_COLOUR,
  PF_PROPERTY_FILE,
  PF_PROPERTY_OBJECT,
  PF_PROPERTY_CLASS,
  PF_PROPERTY_LIST,
} PfPropertyType;

typedef struct PfProperty PfProperty;
typedef PF_LIST_OF (PfProperty) PfProperties;

struct PfProperty {
  const char *name; /* NULL for an item of a list */
  PfPropertyType type;
  const char *custom_type; /* the name of a project's enumeration or class */

  const char *text; /* a string, or a file's path (see base/path.h) */
  union {
    int64_t integer; /* an int, or an object's id with 0 for none */
    double number;
    bool flag;
    PfColour colour;
  };
  PfProperties members; /* of a class or a list */

  const PfExtra *extra;
};

/* Its value starts empty, zero or false. */
PfProperty *pf_property_new (const char *name, PfPropertyType type);

/* Reads an int or a float, also from a string that holds just a number. */
bool pf_property_number (const PfProperty *property, double *number);

/* True for a true bool, and for what stood for one before properties had types: "true" and 1. */
bool pf_property_is_true (const PfProperty *property);

/* Prefers the exact name, and else takes it in any letter case. A long list that keeps being
 * searched gets an index, so name a property before searching the list that it is in. */
const PfProperty *pf_properties_find (PfProperties properties, const char *name);

/* Replaces the property of exactly that name, or adds it at the end. Takes over the reference. */
void pf_properties_put (PfProperties *properties, const PfProperty *property);
void pf_properties_remove (PfProperties *properties, const char *name);

/* Replaces each property, and each member within one, for which `func` returns a new value. */
typedef const PfProperty *PfPropertyFunc (const PfProperty *property, void *data);
bool pf_properties_map (PfProperties *properties, PfPropertyFunc *func, void *data);
