/* prefuse schema: a file's columns, as a spec declares them. */
#include "scan/schema.h"
#include "compiler/cli/cli.h"
#include "runtime/base/text.h"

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

/* As a YAML scalar in a block mapping. */
static const char *quoted(pf_arena *arena, const char *text)
{
    bool plain = (isalpha((unsigned char)*text) || *text == '_') && strcasecmp(text, "null") != 0 &&
                 text[strlen(text) - 1] != ' ';
    pf_text escaped = {.arena = arena};
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        plain &= isalnum(byte) || strchr("_ (),<>.", byte);
        if (byte < ' ' || byte == 0x7f)
            pf_text_printf(&escaped, "\\x%02x", byte);
        else
            pf_text_printf(&escaped, "%s%c", byte == '"' || byte == '\\' ? "\\" : "", byte);
    }
    return plain ? text : pf_format(arena, "\"%s\"", pf_text_string(&escaped));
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
    printf("schemas:\n  %s:\n",
           quoted(arena, given.name ? given.name : name_after(arena, given.path)));
    for (size_t i = 0; i < root->children.count; i++) {
        const pq_node *column = root->children.items[i];
        const char *name = quoted(arena, column->field.name);
        if (!column->field.type) {
            printf("    # %s cannot be read: %s\n", name, column->why);
            continue;
        }
        const char *type = pf_format(arena, "%s%s", pf_type_name(arena, column->field.type),
                                     column->field.nullable ? "" : " not null");
        printf("    %s: %s\n", name, quoted(arena, type));
    }
    return PF_EXIT_OK;
}
