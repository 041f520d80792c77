/* prefuse schema: a file's columns, as a spec declares them. */
#include "scan/schema.h"
#include "compiler/cli/cli.h"
#include "compiler/spec/quote.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct options {
    const char *path, *name;
} options;

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    options *given = state->input;
    if (key == 'n')
        given->name = text;
    else if (key == ARGP_KEY_ARG && !given->path)
        given->path = text;
    else if (key == ARGP_KEY_NO_ARGS)
        argp_error(state, "name a Parquet file");
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp parser = {
    (const struct argp_option[]){
        {"name", 'n', "NAME", 0, "Call the schema NAME (default: after the file)"}, {0}},
    parse_option, "FILE.parquet", "Prints the columns of a Parquet file as a spec's schema."};

/* The file's name up to its first dot, as a word. */
static const char *name_after(pf_arena *arena, const char *path)
{
    char *name = pf_arena_strdup(arena, strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    name[strcspn(name, ".")] = '\0';
    for (char *at = name; *at; at++)
        *at = isalnum((unsigned char)*at) ? *at : '_';
    return isalpha((unsigned char)*name) ? name : pf_format(arena, "file_%s", name);
}

/* Whether YAML reads it as it is, in a block mapping. */
static bool is_plain(const char *text)
{
    enum { LONGEST = 200 };
    size_t size = 0;
    while (isalnum((unsigned char)text[size]) || (text[size] && strchr("_ (),<>.", text[size])))
        size++;
    return (isalpha((unsigned char)*text) || *text == '_') && !text[size] && size <= LONGEST &&
           text[size - 1] != ' ' && strcasecmp(text, "null") != 0;
}

static void write_scalar(pf_text *out, const char *text)
{
    if (is_plain(text))
        pf_text_puts(out, text);
    else
        pf_write_quoted(out, text, strlen(text));
}

static void write_key(pf_text *out, const char *indent, const char *name)
{
    if (is_plain(name))
        pf_text_printf(out, "%s%s:", indent, name);
    else
        pf_write_key(out, indent, name);
}

static void write_column(pf_text *out, const pq_node *column)
{
    const pf_field *field = &column->field;
    if (field->type) {
        write_key(out, "    ", field->name);
        pf_text_puts(out, " ");
        write_scalar(out, pf_format(out->arena, "%s%s", pf_type_name(out->arena, field->type),
                                    field->nullable ? "" : " not null"));
    } else {
        pf_text_puts(out, "    # ");
        write_scalar(out, field->name);
        pf_text_printf(out, " cannot be read: %s", column->why);
    }
    pf_text_puts(out, "\n");
}

PF_COMMAND(schema, "Print the columns of a Parquet file as a spec's schema")
{
    options given = {0};
    argp_parse(&parser, argc, argv, 0, NULL, &given);
    pq_file file;
    pf_error err;
    if (pq_file_open(arena, given.path, &file, &err) != PF_OK)
        return pf_cli_fail(&err);
    const pq_node *root = pq_schema(arena, &file);
    pf_text out = {arena};
    write_key(&out, "  ", given.name ? given.name : name_after(arena, given.path));
    pf_text_puts(&out, "\n");
    for (size_t i = 0; i < root->children.count; i++)
        write_column(&out, root->children.items[i]);
    printf("schemas:\n%s", out.data);
    return PF_EXIT_OK;
}
