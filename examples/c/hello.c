#include <stdio.h>
#include <sudokit.h>

int main(void) {
    SudokitGame game;
    char board[128];
    if (sudokit_create(NULL, &game) != SUDOKIT_OK) { // A fresh medium puzzle.
        fprintf(stderr, "%s\n", sudokit_last_error());
        return 1;
    }
    if (sudokit_export(game, SUDOKIT_FORMAT_GRID, 0, board, sizeof board, NULL) == SUDOKIT_OK)
        puts(board);

    if (sudokit_set_cell(game, 0, 0, 10) != SUDOKIT_OK) // Every refusal says why.
        printf("Refused: %s\n\n", sudokit_last_error());

    sudokit_solve(game);
    if (sudokit_export(game, SUDOKIT_FORMAT_GRID, SUDOKIT_EXPORT_ENTRIES, board, sizeof board,
                       NULL) == SUDOKIT_OK)
        fputs(board, stdout);
    return sudokit_destroy(game);
}
