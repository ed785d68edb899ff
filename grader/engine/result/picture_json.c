#include "engine/result/picture_json.h"

static json_t *names_to_json(char *const *names, int count)
{
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, names[i] != NULL ? json_string(names[i]) : json_null());
    return array;
}

json_t *picture_to_json(const Picture *picture)
{
    if (picture == NULL)
        return NULL;
    json_t *panels = json_array();
    for (size_t i = 0; i < picture->count; i++) {
        const Panel *panel = picture->panels[i];
        json_t *spots = json_array();
        for (int at = 0; at < panel->rows * panel->columns; at++) {
            const Spot *spot = &panel->spots[at];
            json_array_append_new(spots, json_pack("[siibIiii]", spot->label, spot->style,
                                                   spot->tint, spot->bad, spot->piece,
                                                   spot->walls, spot->cuts, spot->arrows));
        }
        json_array_append_new(
            panels, json_pack("[s?booo]", panel->caption, panel->compact,
                              names_to_json(panel->row_names, panel->rows),
                              names_to_json(panel->column_names, panel->columns), spots));
    }
    return json_pack("[s?io]", picture->legend, picture->per_row, panels);
}

static char *copy_or_null(const json_t *text)
{
    return json_is_string(text) ? must_copy(json_string_value(text)) : NULL;
}

static bool read_panel(Picture *picture, json_t *value)
{
    json_t *caption, *rows, *columns, *spots;
    int compact, style, bad;
    if (json_unpack(value, "[obooo]", &caption, &compact, &rows, &columns, &spots) != 0 ||
        json_array_size(spots) != json_array_size(rows) * json_array_size(columns))
        return false;
    Panel *panel =
        picture_add_panel(picture, (int)json_array_size(rows), (int)json_array_size(columns));
    panel->caption = copy_or_null(caption);
    panel->compact = compact;
    for (int row = 0; row < panel->rows; row++)
        panel->row_names[row] = copy_or_null(json_array_get(rows, row));
    for (int column = 0; column < panel->columns; column++)
        panel->column_names[column] = copy_or_null(json_array_get(columns, column));
    for (size_t i = 0; i < json_array_size(spots); i++) {
        Spot *spot = &panel->spots[i];
        const char *label;
        if (json_unpack(json_array_get(spots, i), "[siibIiii]", &label, &style, &spot->tint,
                        &bad, &spot->piece, &spot->walls, &spot->cuts, &spot->arrows) != 0)
            return false;
        spot_label(spot, "%s", label);
        spot->style = (SpotStyle)style;
        spot->bad = bad;
    }
    return true;
}

Picture *picture_from_json(const json_t *value)
{
    Picture *picture = picture_new();
    json_t *legend = NULL, *panels = NULL;
    bool is_whole =
        json_unpack((json_t *)value, "[oio]", &legend, &picture->per_row, &panels) == 0;
    picture->legend = copy_or_null(legend);
    for (size_t i = 0; is_whole && i < json_array_size(panels); i++)
        is_whole = read_panel(picture, json_array_get(panels, i));
    if (is_whole)
        return picture;
    picture_free(picture);
    return NULL;
}
