#include "gfx/headings.h"

/* Of `part` / `whole` of a right angle, from the series for whichever of sine and cosine is then
 * within an eighth of a turn. */
static double
sine (double part, double whole)
{
  const bool near = 2 * part <= whole;
  const double angle = G_PI_2 * (near ? part : whole - part) / whole;
  double sum = 1;

  for (int power = near ? 19 : 18; power > 1; power -= 2)
    sum = 1 - sum * angle * angle / (power * (power - 1));
  return near ? angle * sum : sum;
}

/* At `turned` / `whole` of a turn. */
static PfPoint
vector_at (double turned, double whole)
{
  const double part = fmod (4 * turned, whole);
  PfPoint vector = { sine (part, whole), 0 - sine (whole - part, whole) };

  /* Subtracting from zero, unlike negating, never gives -0. */
  for (int quarter = pf_floor ((4 * turned - part) / whole); quarter > 0; quarter--)
    vector = (PfPoint){ 0 - vector.y, vector.x };
  return vector;
}

void
pf_headings_init (PfHeadings *headings, int count)
{
  g_assert ((count == 1 || count >= PF_MIN_HEADINGS) && count <= PF_MAX_HEADINGS);

  headings->count = count;
  for (int heading = 0; heading < count; heading++)
    headings->vectors[heading] = vector_at (heading, count);
}

PfPoint
pf_heading (double degrees)
{
  const PfPoint vector = vector_at (fmod (fabs (degrees), 360), 360);

  return (PfPoint){ degrees < 0 ? 0 - vector.x : vector.x, vector.y };
}
