#include "base/error.h"

GQuark
pf_error_quark (void)
{
  return g_quark_from_static_string ("pf-error-quark");
}
