/* Finds the mistakes that leave a bubble level playable, but not as it was meant. */
#pragma once

#include "play/lint.h"

void pf_bubbles_lint (const PfStage *base, GPtrArray *findings);
