#include "compiler/ir/schedule.h"

typedef struct size {
    size_t nodes, loads, raises;
} size;

/* Link time grows faster than a function does, and each load and raise holds registers. So a
 * program past the first size is cut into steps of the second. */
static const size largest_whole = {700, 24, 32}, largest_step = {160, 8, 16};

/* Concatenations nest only so deep before one is stored. */
enum { MAX_FUSED_NODES = 64 };

bool pf_ir_is_leaf(const pf_ir *node)
{
    return node->op == PF_IR_CONST || node->op == PF_IR_UNIFORM || node->op == PF_IR_WORD ||
           node->op == PF_IR_LOAD;
}

static bool is_effect(const pf_ir *node)
{
    return node->op == PF_IR_RAISE || node->op == PF_IR_ROW_EFFECT ||
           node->op == PF_IR_TILE_EFFECT || node->op == PF_IR_STORE_TEXT;
}

static size_t operand_count(const pf_ir *node)
{
    return node->nargs + (node->when != NULL);
}

static const pf_ir *operand(const pf_ir *node, size_t i)
{
    return i < node->nargs ? node->args[i] : node->when;
}

static void count_uses(const pf_program *program, pf_placement *places)
{
    for (size_t id = program->nodes.count; id-- > 0;) {
        const pf_ir *node = program->nodes.items[id];
        places[id].uses += is_effect(node);
        for (size_t i = 0; places[id].uses && i < operand_count(node); i++)
            places[operand(node, i)->id].uses++;
    }
}

static bool is_word(const pf_ir *node, const pf_placement *places)
{
    if (node->op != PF_IR_NOT && node->op != PF_IR_AND && node->op != PF_IR_OR)
        return node->op == PF_IR_WORD;
    return places[node->args[0]->id].is_word && places[node->args[node->nargs - 1]->id].is_word;
}

static void classify(const pf_program *program, pf_placement *places)
{
    uint32_t *depth = PF_NEW_ARRAY(program->arena, uint32_t, program->nodes.count);
    for (size_t id = 0; id < program->nodes.count; id++) {
        const pf_ir *node = program->nodes.items[id];
        places[id].is_word = is_word(node, places);
        if (!places[id].uses || (node->op != PF_IR_CONCAT && node->op != PF_IR_STORE_TEXT))
            continue;
        for (size_t i = 0; i < node->nargs; i++) {
            const pf_ir *piece = node->args[i];
            if ((piece->op == PF_IR_TEXT || piece->op == PF_IR_CONCAT) &&
                places[piece->id].uses == 1 && depth[piece->id] < MAX_FUSED_NODES) {
                places[piece->id].fused = true;
                depth[id] = PF_MAX(depth[id], depth[piece->id] + 1);
            }
        }
    }
}

/* Cuts before a load where it can: a regular program then falls into equal steps. */
static uint32_t cut(const pf_program *program, pf_placement *places, size most)
{
    uint32_t step = 0;
    size used = {0};
    for (size_t id = 0; id < program->nodes.count; id++) {
        const pf_ir *node = program->nodes.items[id];
        if (!places[id].uses || node->op == PF_IR_CONST)
            continue;
        bool is_load = node->op == PF_IR_LOAD;
        bool full = used.nodes >= most.nodes || used.raises >= most.raises;
        if ((is_load && used.loads >= most.loads) || (full && node->op != PF_IR_FAULT)) {
            step++;
            used = (size){0};
        }
        places[id].step = step;
        used.nodes++;
        used.loads += is_load;
        used.raises += node->op == PF_IR_RAISE;
    }
    return step + 1;
}

static void find_last_uses(const pf_program *program, pf_placement *places)
{
    for (size_t id = program->nodes.count; id-- > 0;) {
        const pf_ir *node = program->nodes.items[id];
        if (places[id].fused)
            places[id].step = places[id].last_step;
        for (size_t i = 0; places[id].uses && i < operand_count(node); i++) {
            pf_placement *used = &places[operand(node, i)->id];
            used->last_step = PF_MAX(used->last_step, places[id].step);
        }
    }
}

pf_schedule pf_schedule_program(const pf_program *program, const pf_ir *result)
{
    pf_schedule schedule = {PF_NEW_ARRAY(program->arena, pf_placement, program->nodes.count), 1};
    if (result)
        schedule.nodes[result->id].uses = 1;
    count_uses(program, schedule.nodes);
    classify(program, schedule.nodes);
    if (!result && cut(program, schedule.nodes, largest_whole) > 1)
        schedule.steps = cut(program, schedule.nodes, largest_step);
    find_last_uses(program, schedule.nodes);
    return schedule;
}
