/* Runs a file through expat, and tells what it finds as a series of events.
 *
 * expat takes as long as all that is done with its results, so in a large file it runs ahead on a
 * thread of its own. The caller hears of the events on its own thread, in order, either way.
 * Nothing outside the file is ever fetched. */
#pragma once

#include "formats/source.h"

#include <string.h>

typedef enum {
  PF_XML_START, /* the tag, then each attribute's name and value, all ending in zeros */
  PF_XML_END,
  PF_XML_TEXT,   /* any part of what is between two tags, with no zero */
  PF_XML_MARKUP, /* a comment, instruction or document type, with its brackets and no zero */
  PF_XML_FAULT,  /* a message, ending in zero; the caller must stop at it */
} PfXmlEventKind;

typedef struct {
  PfXmlEventKind kind;
  int line; /* that it starts on */
  const char *text;
  size_t length;
} PfXmlEvent;

/* The event lasts for the call. False ends the stream. */
typedef bool PfXmlEventFunc (const PfXmlEvent *event, void *data);

/* It also ends, with no event, at an error of the source. */
void pf_xml_stream (PfSource *source, PfXmlEventFunc *take, void *data);

/* for (PfXmlAttribute found = pf_xml_attributes (start); pf_xml_next_attribute (&found);) */
typedef struct {
  const char *name, *value;
  size_t length; /* of the value */
  const char *end;
} PfXmlAttribute;

static inline PfXmlAttribute
pf_xml_attributes (const PfXmlEvent *start)
{
  return (PfXmlAttribute){ NULL, start->text, strlen (start->text), start->text + start->length };
}

static inline bool
pf_xml_next_attribute (PfXmlAttribute *attribute)
{
  attribute->name = attribute->value + attribute->length + 1;
  if (attribute->name == attribute->end)
    return false;
  attribute->value = attribute->name + strlen (attribute->name) + 1;
  attribute->length = strlen (attribute->value);
  return true;
}
