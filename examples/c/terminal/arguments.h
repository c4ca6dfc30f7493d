// The command line.

#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "app.h"

// Starts the game that the arguments ask for, or gives 0 if there are none. Bad ones end the
// program.
SudokitGame game_from_arguments(App *app, char **arguments);

#endif
