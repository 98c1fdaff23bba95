/* Moves, mirrors and turns the selection: its tiles and its objects together. */
#pragma once

#include "model/cells.h"
#include "model/state.h"
#include "play/descriptor.h"

/* Picks the selected tiles up, unless they hover already. The level looks the same after it. */
void ed_transform_lift (EdState *state);

/* Moves everything by as much as lies between two cells. */
void ed_transform_move (EdState *state, PfCell from, PfCell to);

/* Moves the objects alone, by a distance in level pixels. */
void ed_transform_move_objects (EdState *state, PfPoint distance);

void ed_transform_turn (EdState *state, EdTurn turn);

/* Moves the selected objects to the front or the back of their layers. */
void ed_transform_restack (EdState *state, bool to_front);

/* Moves an object so that its point `point` (see level/outline.h) appears at `pixel`. */
void ed_object_pin (PfObject *object, const PfLevel *level, PfPoint point, PfPoint pixel);

void ed_object_shift (PfObject *object, const PfLevel *level, PfPoint distance);

/* Whether its width and height mean anything: not for a point or a path, nor for a kind whose
 * settings give its size. `kind` is the object's, or NULL. */
bool ed_object_is_resizable (const PfObject *object, const PfKind *kind);

/* Gives an object another size about its middle. */
void ed_object_resize (PfObject *object, const PfLevel *level, PfPoint size);

/* Where a kind's size follows from settings, fits the boxes of those objects whose size has changed
 * since `before`. That revision must have the same objects in the same order. */
void ed_transform_refit (EdState *state, const PfLevel *before);

/* Rotates clockwise about the object's middle. */
void ed_object_rotate (PfObject *object, const PfLevel *level, double degrees);
