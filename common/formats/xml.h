/* Parses Tiled's XML into a tree, to be read with the typed functions of formats/tree.h.
 *
 * Comments and the like that stand before an element become its first children, named
 * PF_XML_BEFORE. A layer's CSV or <tile> elements become one PF_NODE_CELLS. */
#pragma once

#include "formats/source.h"
#include "formats/tree.h"

#define PF_XML_BEFORE "tmx:before"

/* The name of a PF_NODE_CELLS whose <tile> elements had attributes besides their gid. */
#define PF_XML_SAID_MORE "tmx:more"

/* Whether the file starts as XML does. */
bool pf_xml_sniff (const PfSource *source);

/* Whether it has that tag, and is a layer of the map rather than part of something unknown. */
bool pf_xml_is_layer (const PfNode *element, const char *tag);

/* Hears of each <object> as it ends, and may read it there and then: see pf_tree_reduce(). */
typedef void PfXmlObjectFunc (PfTree *tree, PfNode *object, void *data);

/* `on_object` may be NULL. */
PfTree *pf_xml_parse (PfSource *source, PfXmlObjectFunc *on_object, void *data, GError **error);

/* Whether `text` is a whole XML document. */
bool pf_xml_is_well_formed (const char *text);

/* Appends valid UTF-8 as content or as an attribute's value. False if it has a character that XML
 * cannot hold, which is then replaced. */
bool pf_xml_escape (GString *xml, const char *text, bool in_attribute);

/* Appends an element, content or markup. */
void pf_xml_print (GString *xml, const PfNode *node);
