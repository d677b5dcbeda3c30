#include "model.h"

static const sg_look named_number = {"named-number", &sg_outline, "*", SG_EVENT};

/* A member's cell has its number of copies: more than one only where a mistake keeps a list. */
static int draw_set(sg_scene *scene, const collection *set)
{
    int size = 0;
    sg_add_panel(scene, SG_GRID, 1, LARGEST, SG_MSG("panel.set"))->shaded = true;
    for (int x = 1; x <= LARGEST; x++) {
        int copies = has(set, x) ? 1 + set->spares[x] : 0;
        sg_set_value(scene, x - 1, copies);
        size += copies;
    }
    return size;
}

/* Tells what did happen to x, which in a mistaken run need not be what the verb says. */
static sg_message explain_change(const world *now, command order)
{
    const char *word = verbs[order.verb];
    bool is_member = has(&now->set, order.x);
    if (now->before & BIT(order.x))
        return is_member ? SG_MSG("caption.stays-in", word, order.x)
                         : SG_MSG("caption.goes-out", word, order.x);
    return is_member ? SG_MSG("caption.goes-in", word, order.x)
                     : SG_MSG("caption.stays-out", word, order.x);
}

static void explain_side_effects(sg_scene *scene, const world *now, int named)
{
    for (int x = 1; x <= LARGEST; x++)
        if (x != named && (now->before ^ now->set.mask) & BIT(x))
            sg_add_detail(scene, has(&now->set, x) ? SG_MSG("detail.also-in", x)
                                                   : SG_MSG("detail.also-out", x));
}

static void explain_number(sg_scene *scene, const world *now, command order)
{
    sg_add_token(scene, &named_number, order.x - 1);
    if (order.verb == CHECK) {
        scene->caption = has(&now->set, order.x) ? SG_MSG("caption.member", order.x, now->printed)
                                                 : SG_MSG("caption.absent", order.x, now->printed);
        sg_add_counter(scene, "printed", now->printed);
    } else {
        scene->caption = explain_change(now, order);
        explain_side_effects(scene, now, order.x);
    }
}

static void draw(const void *input, const sg_frame *frame, sg_scene *scene)
{
    const puzzle *in = input;
    const world *now = frame->state;
    int size = draw_set(scene, &now->set);
    sg_add_counter(scene, "size", size);
    if (frame->phase == PHASE_START) {
        scene->caption = SG_MSG("caption.start", in->command_count);
        return;
    }
    command order = in->commands[frame->step - 1];
    if (takes_number(order.verb))
        explain_number(scene, now, order);
    else if (size == 0)
        scene->caption = SG_MSG("caption.now-empty", verbs[order.verb]);
    else
        scene->caption = SG_MSG("caption.now-holds", verbs[order.verb], size);
}
