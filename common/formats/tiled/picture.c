/* A reference to an image, or an embedded one, which JSON can hold only as a data URI. */
#include "formats/tiled/art.h"
#include "formats/tiled/parts.h"
#include "formats/tiled/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

PF_FIELDS (PICTURE, 60,
           PF_FIELD (PfPicture, transparent, "trans", COLOUR, .json_name = "transparentcolor",
                     .flags = PF_BARE_IN_XML),
           PF_FIELD (PfPicture, width, "width", COUNT, .json_name = "imagewidth",
                     .flags = PF_MAY_BE_UNKNOWN),
           PF_FIELD (PfPicture, height, "height", COUNT, .json_name = "imageheight",
                     .flags = PF_MAY_BE_UNKNOWN));

static const char URI_START[] = "data:image/";
static const char URI_MIDDLE[] = ";base64,";

static void
read_bytes (const PfNode *node, const char *base64, PfPicture *picture)
{
  g_autoptr (GBytes) bytes = pf_parse_base64 (base64);
  const size_t size = bytes != NULL ? g_bytes_get_size (bytes) : 0;

  if (size == 0)
    pf_node_fail (node, _ ("the embedded image is not base64"));
  else
    picture->data = pf_shared_copy (g_bytes_get_data (bytes, NULL), size);
}

/* What is said of an image that is not named has no place in the model. */
static void
keep_blank (const PfNode *node, const PfNode *source)
{
  const bool xml = node != NULL && node->kind == PF_NODE_ELEMENT;

  pf_mark (xml ? source : NULL, PF_MARK_UNREAD);
  for (int i = 0; i < PICTURE.count; i++)
    pf_mark (pf_node_find (node, xml ? PICTURE.rows[i].name : PICTURE.rows[i].json_name),
             PF_MARK_UNREAD);
}

const PfPicture *
pf_read_picture (PfPart *part, bool may_be_blank)
{
  const bool xml = part->reader->xml;
  const PfNode *node = xml ? pf_take_wrapper (part->node, "image") : part->node;
  const PfNode *source = pf_take_value (node, xml ? "source" : "image");
  const char *reference = pf_node_text (source, "");
  const PfNode *data = xml && reference[0] == '\0' ? pf_take_child (node, "data") : NULL;
  PfPicture *picture = pf_picture_new (NULL);

  pf_read_fields (part, node, &PICTURE, picture);
  if (data != NULL) {
    pf_take_value (node, "format");
    read_bytes (data, pf_node_text (pf_take_content (data, PF_NODE_CONTENT), ""), picture);
  } else if (g_str_has_prefix (reference, URI_START) && strstr (reference, URI_MIDDLE) != NULL) {
    read_bytes (source, strstr (reference, URI_MIDDLE) + strlen (URI_MIDDLE), picture);
    part->habits |= xml ? PF_HABIT_DATA_URI : 0;
  } else {
    picture->path = pf_ref (pf_read_path (part->reader, source));
  }
  if (picture->path != NULL || picture->data != NULL)
    return picture;
  /* An image layer can have its transparent colour before it has an image. */
  if (picture->transparent.is_set && may_be_blank) {
    picture->path = pf_text_new ("");
    return picture;
  }
  keep_blank (node, source);
  pf_unref (picture);
  return NULL;
}

static const char *
format_of (const PfPicture *picture)
{
  static const struct {
    uint8_t first_byte;
    const char *name;
  } FORMATS[] = { { 0xff, "jpeg" }, { 'G', "gif" }, { 'B', "bmp" }, { 'R', "webp" } };

  for (size_t i = 0; i < G_N_ELEMENTS (FORMATS); i++)
    if (picture->data[0] == FORMATS[i].first_byte)
      return FORMATS[i].name;
  return "png";
}

static void
write_data_uri (PfWriter *writer, const char *name, const PfPicture *picture)
{
  GString *text = pf_write_open_text (writer, name);

  g_string_append_printf (text, "%s%s%s", URI_START, format_of (picture), URI_MIDDLE);
  pf_print_base64 (text, picture->data, pf_shared_size (picture->data));
  pf_write_close_text (writer);
  if (!pf_writer_is_native (writer))
    pf_writer_lose (writer, _ ("JSON has no embedded images. They are kept as data URIs, which "
                               "Tiled and game engines may not show."));
}

static void
write_as_file (PfWriter *writer, const char *name, const PfPicture *picture)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (picture->data, pf_shared_size (picture->data));
  g_autofree char *file_name = pf_art_name (contents);
  g_autofree char *path = writer->is_saving && writer->error == NULL
                              ? pf_art_store (contents, file_name, writer->path, &writer->error)
                              : NULL;

  pf_write_path (writer, name, path, PF_REFERENCE_PICTURE);
}

void
pf_write_picture (PfWriter *writer, const PfPicture *picture)
{
  if (picture == NULL && writer->xml
      && pf_kept_find (writer->part->kept, PF_KEPT_PREFIX "image") != NULL) {
    pf_write_open_wrapper (writer, "image");
    pf_write_close (writer);
  }
  if (picture == NULL)
    return;

  const char *name = writer->xml ? "source" : "image";
  /* One that an importer made, and no file embedded, is better off where Tiled can show it. */
  const bool gets_file = picture->data != NULL && writer->part->extra == NULL
                         && (writer->is_saving || writer->is_trial);
  const bool has_element = writer->xml && picture->data != NULL && !gets_file
                           && !pf_extra_has (writer->part->extra, PF_HABIT_DATA_URI);

  if (writer->xml)
    pf_write_open_wrapper (writer, "image");
  if (has_element)
    pf_write_text (writer, "format", format_of (picture));
  else if (gets_file)
    write_as_file (writer, name, picture);
  else if (picture->data != NULL)
    write_data_uri (writer, name, picture);
  else
    pf_write_path (writer, name, picture->path, PF_REFERENCE_PICTURE);
  pf_write_fields (writer, &PICTURE, picture);
  if (has_element) {
    pf_write_open (writer, "data", NULL);
    pf_write_text (writer, "encoding", "base64");
    pf_print_base64 (pf_write_line (writer), picture->data, pf_shared_size (picture->data));
    pf_write_close (writer);
  }
  if (writer->xml)
    pf_write_close (writer);
}
