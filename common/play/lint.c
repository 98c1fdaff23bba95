#include "play/lint.h"

#include "play/survey.h"

static void
finding_free (void *data)
{
  PfFinding *finding = data;

  g_free (finding->message);
  g_free (finding);
}

static void
append (GPtrArray *findings, PfFinding finding)
{
  g_ptr_array_add (findings, g_memdup2 (&finding, sizeof finding));
}

void
pf_findings_add (GPtrArray *findings, int object_id, PfBox place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  append (findings, (PfFinding){ object_id, place, g_strdup_vprintf (format, arguments), false });
  va_end (arguments);
}

void
pf_findings_warn (GPtrArray *findings, int object_id, PfBox place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  append (findings, (PfFinding){ object_id, place, g_strdup_vprintf (format, arguments), true });
  va_end (arguments);
}

GPtrArray *
pf_findings_new (void)
{
  return g_ptr_array_new_with_free_func (finding_free);
}

GPtrArray *
pf_lint (const PfStage *stage)
{
  GPtrArray *findings = pf_findings_new ();

  stage->game->lint (stage, findings);
  if (stage->game->chunking != NULL)
    pf_survey_lint (stage, findings);
  return findings;
}
