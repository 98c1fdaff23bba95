#include "level/layer.h"

static const size_t REFERENCES[] = {
  offsetof (PfLayer, name),    offsetof (PfLayer, class_name), offsetof (PfLayer, properties),
  offsetof (PfLayer, extra),   offsetof (PfLayer, cells),      offsetof (PfLayer, objects),
  offsetof (PfLayer, picture), offsetof (PfLayer, layers),
};
static const PfSharedType TYPE = PF_SHARED_TYPE (PfLayer, REFERENCES);

PfLayer *
pf_layer_new (PfLayerKind kind, const char *name)
{
  PfLayer *layer = pf_shared_new (&TYPE);

  layer->kind = kind;
  layer->name = pf_text_new (name);
  layer->visible = true;
  layer->opacity = 1;
  layer->parallax = (PfPoint){ 1, 1 };
  return layer;
}
