#include "play/lint.h"

#include "play/survey.h"

static void
finding_free (void *data)
{
  PfFinding *finding = data;

  g_free (finding->message);
  g_free (finding);
}

void
pf_findings_add (GPtrArray *findings, int object_id, PfBox place, const char *format, ...)
{
  PfFinding *finding = g_new (PfFinding, 1);
  va_list arguments;

  va_start (arguments, format);
  *finding = (PfFinding){ object_id, place, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_ptr_array_add (findings, finding);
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
