#include "gfx/headings.h"

/* Of `part` / `whole` of a right angle, from the series for whichever of sine and cosine is then
 * within an eighth of a turn. */
static double
sine (int part, int whole)
{
  const bool near = 2 * part <= whole;
  const double angle = G_PI_2 * (near ? part : whole - part) / whole;
  double sum = 1;

  for (int power = near ? 19 : 18; power > 1; power -= 2)
    sum = 1 - sum * angle * angle / (power * (power - 1));
  return near ? angle * sum : sum;
}

void
pf_headings_init (PfHeadings *headings, int count)
{
  g_assert ((count == 1 || count >= PF_MIN_HEADINGS) && count <= PF_MAX_HEADINGS);

  headings->count = count;
  for (int heading = 0; heading < count; heading++) {
    const int part = 4 * heading % count;
    PfPoint vector = { sine (part, count), 0 - sine (count - part, count) };

    /* Subtracting from zero, unlike negating, never gives -0. */
    for (int quarter = 0; quarter < 4 * heading / count; quarter++)
      vector = (PfPoint){ 0 - vector.y, vector.x };
    headings->vectors[heading] = vector;
  }
}
