#include "compiler/cli/print.h"

#include "compiler/examples/arrays.h"
#include "runtime/exec/schema.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_AT_A_TIME = 1024, WIDEST_PADDING = 60 };

typedef struct batch {
    pf_printer *printer;
    const pf_type *row;
    const struct ArrowArray *array;
} batch;

static size_t characters(const pf_text *text)
{
    size_t count = 0;
    for (size_t i = 0; i < text->size; i++)
        count += (text->data[i] & 0xc0) != 0x80;
    return count;
}

/* A table leaves out a string's quotes where nothing is lost. */
static pf_text cell_text(pf_arena *arena, const pf_type *type, const pf_datum *datum)
{
    pf_text text = {.arena = arena};
    pf_datum_format(&text, type, datum);
    if (type->id != PF_TYPE_STRING || datum->is_null || datum->bytes.size == 0 ||
        text.size != datum->bytes.size + 2 || text.data[1] == ' ' ||
        text.data[text.size - 2] == ' ' || strcmp(text.data, "\"null\"") == 0)
        return text;
    text.size = 0;
    pf_text_append(&text, datum->bytes.data, datum->bytes.size);
    return text;
}

static pf_text heading(pf_arena *arena, const pf_field *column)
{
    const pf_datum name = {.bytes = {column->name, strlen(column->name)}};
    return cell_text(arena, pf_type_basic(PF_TYPE_STRING), &name);
}

/* Numbers are aligned to the right. */
static void append_cell(pf_text *out, const batch *b, size_t column, pf_text cell)
{
    bool last = column + 1 == b->row->children.count;
    bool right = pf_type_is_numeric(pf_item_type(b->row, column));
    size_t width = b->printer->widths[column];
    int padding = (int)(width - PF_MIN(width, characters(&cell)));
    pf_text_printf(out, "%*s%s%*s", right ? padding : 0, "", pf_text_string(&cell),
                   last ? 0 : (right ? 0 : padding) + 2, "");
}

static void start_table(pf_text *out, const batch *b, const pf_datum *rows, size_t count)
{
    const pf_fields *columns = &b->row->children;
    size_t *widths = b->printer->widths = calloc(columns->count + 1, sizeof *widths);
    if (!widths)
        pf_arena_exhausted(out->arena);
    for (size_t c = 0; c < columns->count; c++) {
        for (size_t r = 0; r < count; r++) {
            pf_text cell = cell_text(out->arena, columns->items[c].type, &rows[r].items[c]);
            widths[c] = PF_MAX(widths[c], PF_MIN(characters(&cell), WIDEST_PADDING));
        }
        pf_text name = heading(out->arena, &columns->items[c]);
        widths[c] = PF_MAX(widths[c], characters(&name));
        append_cell(out, b, c, name);
    }
    pf_text_puts(out, "\n");
    for (size_t c = 0; c < columns->count; c++) {
        pf_text rule = {.arena = out->arena};
        while (rule.size < widths[c])
            pf_text_puts(&rule, "-");
        append_cell(out, b, c, rule);
    }
    pf_text_puts(out, "\n");
}

static pf_status print_rows(pf_arena *arena, const batch *b, int64_t first, pf_error *err)
{
    size_t count = (size_t)PF_MIN(b->array->length - first, ROWS_AT_A_TIME);
    pf_datum *rows = PF_NEW_ARRAY(arena, pf_datum, count);
    for (size_t r = 0; r < count; r++)
        rows[r] = pf_array_get(arena, b->row, b->array, first + (int64_t)r);
    pf_text out = {.arena = arena};
    bool table = b->printer->format == PF_PRINT_TABLE;
    if (table && !b->printer->widths)
        start_table(&out, b, rows, count);
    for (size_t r = 0; r < count; r++) {
        if (!table)
            pf_datum_json(&out, b->row, &rows[r]);
        for (size_t c = 0; table && c < rows[r].count; c++)
            append_cell(&out, b, c, cell_text(arena, pf_item_type(b->row, c), &rows[r].items[c]));
        pf_text_puts(&out, "\n");
    }
    if (fwrite(pf_text_string(&out), 1, out.size, b->printer->out) != out.size)
        return pf_fail(err, PF_ERR_IO, "cannot write the output: %s", strerror(errno));
    return PF_OK;
}

static pf_status print_piece(const batch *b, int64_t first, pf_error *err)
{
    pf_arena arena = {0};
    pf_status st = PF_ARENA_RUN(&arena, err, print_rows(&arena, b, first, err));
    pf_arena_free(&arena);
    return st;
}

static pf_status print_all(pf_arena *arena, batch b, const struct ArrowSchema *schema,
                           pf_error *err)
{
    PF_TRY(pf_schema_import(arena, schema, &b.row, err));
    for (int64_t first = 0; first == 0 || first < b.array->length; first += ROWS_AT_A_TIME)
        PF_TRY(print_piece(&b, first, err));
    return PF_OK;
}

pf_status pf_print_batch(pf_printer *printer, const struct ArrowSchema *schema,
                         const struct ArrowArray *array, pf_error *err)
{
    pf_arena arena = {0};
    const batch b = {.printer = printer, .array = array};
    pf_status st = PF_ARENA_RUN(&arena, err, print_all(&arena, b, schema, err));
    pf_arena_free(&arena);
    return st;
}

void pf_printer_free(pf_printer *printer)
{
    free(printer->widths);
    printer->widths = NULL;
}
