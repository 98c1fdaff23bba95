#include "formats/xml-stream.h"

#include "formats/print.h"

#include <expat.h>
#include <glib/gi18n-lib.h>

enum {
  BATCH_BYTES = 1 << 16,
  SPARE_BATCHES = 7, /* how far expat may run ahead */
};

/* Stands before each event's text in a batch. */
typedef struct {
  PfXmlEventKind kind;
  int line;
  size_t length;
} Head;

typedef struct {
  PfSource *source;
  PfXmlEventFunc *take;
  void *data;
  GAsyncQueue *full, *empty; /* batches; NULL while there is one thread */
  int stopped;               /* atomic */
} Stream;

/* What only expat's thread touches. */
typedef struct {
  Stream *stream;
  XML_Parser expat;
  GString *batch;
  Head head; /* of the batch's last event, which is still open */
  size_t head_offset;
} Recorder;

static void
replay (Stream *stream, GString *batch)
{
  bool goes_on = !g_atomic_int_get (&stream->stopped);
  Head head;

  for (const char *at = batch->str; goes_on && at < batch->str + batch->len; at += head.length) {
    memcpy (&head, at, sizeof head);
    at += sizeof head;
    goes_on = stream->take (&(PfXmlEvent){ head.kind, head.line, at, head.length }, stream->data);
  }
  g_atomic_int_set (&stream->stopped, !goes_on);
  g_string_truncate (batch, 0);
}

static inline void
close_event (Recorder *recorder)
{
  if (recorder->batch->len == 0)
    return;
  recorder->head.length = recorder->batch->len - recorder->head_offset - sizeof (Head);
  memcpy (recorder->batch->str + recorder->head_offset, &recorder->head, sizeof (Head));
}

static void
hand_over (Recorder *recorder)
{
  Stream *stream = recorder->stream;

  if (stream->full != NULL) {
    g_async_queue_push (stream->full, recorder->batch);
    recorder->batch = g_async_queue_pop (stream->empty);
  } else {
    replay (stream, recorder->batch);
  }
  if (g_atomic_int_get (&stream->stopped))
    XML_StopParser (recorder->expat, XML_FALSE);
}

/* The event's text is whatever is added to the batch until the next. */
static GString *
open_event (Recorder *recorder, PfXmlEventKind kind)
{
  const int line = (int)XML_GetCurrentLineNumber (recorder->expat);

  close_event (recorder);
  if (recorder->batch->len >= BATCH_BYTES)
    hand_over (recorder);
  recorder->head = (Head){ kind, line, 0 };
  recorder->head_offset = recorder->batch->len;
  pf_print (recorder->batch, (const char *)&(Head){ 0 }, sizeof (Head));
  return recorder->batch;
}

static inline void
add_with_zero (GString *batch, const char *text)
{
  pf_print_text (batch, text);
  g_string_append_c (batch, '\0');
}

static void
add_start (void *recorder, const char *name, const char **attributes)
{
  GString *batch = open_event (recorder, PF_XML_START);

  add_with_zero (batch, name);
  for (; *attributes != NULL; attributes++)
    add_with_zero (batch, *attributes);
}

static void
add_end (void *recorder, G_GNUC_UNUSED const char *name)
{
  open_event (recorder, PF_XML_END);
}

/* expat gives each line and each line break apart. */
static void
add_text (void *data, const char *text, int length)
{
  Recorder *recorder = data;

  if (recorder->head.kind != PF_XML_TEXT || recorder->batch->len >= BATCH_BYTES)
    open_event (recorder, PF_XML_TEXT);
  pf_print (recorder->batch, text, length);
}

static void
add_comment (void *recorder, const char *comment)
{
  g_string_append_printf (open_event (recorder, PF_XML_MARKUP), "<!--%s-->", comment);
}

static void
add_instruction (void *recorder, const char *target, const char *instruction)
{
  g_string_append_printf (open_event (recorder, PF_XML_MARKUP), "<?%s %s?>", target, instruction);
}

/* What an internal subset declares is put in as the file is read, so it need not be kept. */
static void
add_document_type (void *recorder, const char *name, const char *system, const char *public,
                   G_GNUC_UNUSED int has_subset)
{
  if (public != NULL)
    g_string_append_printf (open_event (recorder, PF_XML_MARKUP),
                            "<!DOCTYPE %s PUBLIC \"%s\" \"%s\">", name, public, system);
  else if (system != NULL)
    g_string_append_printf (open_event (recorder, PF_XML_MARKUP), "<!DOCTYPE %s SYSTEM \"%s\">",
                            name, system);
}

static void
fail (Recorder *recorder, const char *cause)
{
  add_with_zero (open_event (recorder, PF_XML_FAULT), cause);
  XML_StopParser (recorder->expat, XML_FALSE);
}

static void
refuse_unknown_entity (void *recorder, G_GNUC_UNUSED const char *name,
                       G_GNUC_UNUSED int is_parameter)
{
  fail (recorder, _ ("an entity from outside the file is not loaded"));
}

static int
refuse_external_entity (XML_Parser expat, const char *name, G_GNUC_UNUSED const char *base,
                        G_GNUC_UNUSED const char *system, G_GNUC_UNUSED const char *public)
{
  refuse_unknown_entity (XML_GetUserData (expat), name, false);
  return XML_STATUS_ERROR;
}

/* expat knows Unicode and Latin-1, and asks for the table of any other encoding. */
static int
describe_encoding (G_GNUC_UNUSED void *data, const char *name, XML_Encoding *encoding)
{
  for (int byte = 0; byte < 256; byte++) {
    g_autofree char *utf8 = g_convert (&(char){ (char)byte }, 1, "UTF-8", name, NULL, NULL, NULL);

    encoding->map[byte] = utf8 != NULL ? (int)g_utf8_get_char (utf8) : -1;
  }
  return XML_STATUS_OK;
}

static void
explain_failure (Recorder *recorder, bool at_end)
{
  int offset = 0;
  int size = 0;
  const char *input = XML_GetInputContext (recorder->expat, &offset, &size);
  const char *conflict = input != NULL ? pf_explain_conflict (input + offset, size - offset) : NULL;
  g_autofree char *cause = g_strdup_printf (_ ("this is not valid XML (%s)"),
                                            XML_ErrorString (XML_GetErrorCode (recorder->expat)));

  fail (recorder, conflict != NULL ? conflict : at_end ? _ ("the file ends too early") : cause);
}

static void
feed (Recorder *recorder, PfSource *source)
{
  GString *pending = source->pending;

  for (bool at_end = false; !at_end; pf_source_read (source)) {
    at_end = pending->len == 0;
    if (source->error != NULL)
      return;
    if (XML_Parse (recorder->expat, pending->str, (int)pending->len, at_end) != XML_STATUS_OK) {
      explain_failure (recorder, at_end);
      return;
    }
    g_string_truncate (pending, 0);
  }
}

static void
record (Stream *stream)
{
  XML_Parser expat = XML_ParserCreate (NULL);
  Recorder recorder = { .stream = stream, .expat = expat, .batch = g_string_new (NULL) };

  XML_SetUserData (expat, &recorder);
  XML_SetElementHandler (expat, add_start, add_end);
  XML_SetCharacterDataHandler (expat, add_text);
  XML_SetCommentHandler (expat, add_comment);
  XML_SetProcessingInstructionHandler (expat, add_instruction);
  XML_SetStartDoctypeDeclHandler (expat, add_document_type);
  XML_SetSkippedEntityHandler (expat, refuse_unknown_entity);
  XML_SetExternalEntityRefHandler (expat, refuse_external_entity);
  XML_SetUnknownEncodingHandler (expat, describe_encoding, NULL);
  feed (&recorder, stream->source);
  close_event (&recorder);
  hand_over (&recorder);
  g_string_free (recorder.batch, TRUE);
  XML_ParserFree (expat);
}

/* The stream itself, in the place of a batch, says that no more are coming. */
static void *
record_ahead (void *data)
{
  Stream *stream = data;

  record (stream);
  g_async_queue_push (stream->full, stream);
  return NULL;
}

static void
free_batch (void *batch)
{
  g_string_free (batch, TRUE);
}

void
pf_xml_stream (PfSource *source, PfXmlEventFunc *take, void *data)
{
  Stream stream = { .source = source, .take = take, .data = data };

  if (source->pending->len < BATCH_BYTES) {
    record (&stream);
    return;
  }

  g_autoptr (GAsyncQueue) full = stream.full = g_async_queue_new ();
  g_autoptr (GAsyncQueue) empty = stream.empty = g_async_queue_new_full (free_batch);
  for (int i = 0; i < SPARE_BATCHES; i++)
    g_async_queue_push (empty, g_string_new (NULL));

  GThread *thread = g_thread_new ("xml", record_ahead, &stream);
  for (void *batch; (batch = g_async_queue_pop (full)) != &stream;) {
    replay (&stream, batch);
    g_async_queue_push (empty, batch);
  }
  g_thread_join (thread);
}
