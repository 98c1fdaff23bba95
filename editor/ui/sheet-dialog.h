/* The frame of the dialogs that work on a tileset: the sheet on the left, controls on the right. */
#pragma once

#include "ui/desk.h"
#include "ui/sheet.h"

typedef struct {
  GtkWindow *window;
  EdDesk *desk;
  EdSheet *sheet;
  GtkWidget *accept;
} EdSheetDialog;

typedef struct {
  const char *title, *accept_label;
  GtkWidget *controls;
  EdSheetHooks hooks;
  /* Called with the hooks' data: the first when the user accepts, the second at the very end. */
  void (*accept) (void *data);
  GDestroyNotify free_data;
} EdSheetDialogOptions;

/* Fills `dialog` in and shows it. */
void ed_sheet_dialog_open (EdSheetDialog *dialog, GtkWindow *parent, EdDesk *desk,
                           const EdSheetDialogOptions *options);
