/* For the commands that have --json. */
#pragma once

#include <json.h>

void cli_json_number (json_object *object, const char *key, int64_t number);

/* NULL gives null. */
void cli_json_text (json_object *object, const char *key, const char *text);

/* Prints it on standard output, and frees it. */
void cli_json_print (json_object *root);
