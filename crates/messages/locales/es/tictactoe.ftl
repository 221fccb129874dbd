tictactoe-win-letter = G
tictactoe-draw-letter = E
tictactoe-loss-letter = P
tictactoe-marked-game = { $game }; + marca la jugada que conviene
tictactoe-wins-in = { $player } gana en { $moves }
tictactoe-wins = { $player } gana
tictactoe-loses = { $player } pierde
tictactoe-over-won = La partida terminó: ganó { $winner }.
tictactoe-over-drawn = La partida terminó en empate.
tictactoe-best-is-draw = empate con juego perfecto
tictactoe-loses-as = { $loses }, porque { $wins }
tictactoe-value-unknown = desconocido
tictactoe-longest-defence = La defensa más larga: { $square }.
tictactoe-all-lose = Todas las jugadas pierden; prueba con { $square }.
tictactoe-best-move = Mejor jugada: { $square }.
tictactoe-verdict = Juega { $mover }: { $value }.
tictactoe-out-of-time = { $unknown }, porque se acabó el tiempo antes de demostrarlo
tictactoe-value-in = { $value } en { $moves }
tictactoe-value-column = para { $player }
tictactoe-moves-column = jugadas
tictactoe-none = nada
tictactoe-completes = { $square } completa { $line }
tictactoe-number-wins = el { $number } gana, porque 15 - { $number } = { $rest } = { $pair }
tictactoe-no-threats = No hay amenazas: a ninguna línea le falta una sola marca, y ningún m libre tiene 15 - m entre las sumas de pares.
tictactoe-holds-column = tiene
tictactoe-sums-column = sumas de pares
tictactoe-threat-column = amenaza
tictactoe-board-column = en el tablero
tictactoe-numbers-column = en números
tictactoe-census-positions = posiciones
tictactoe-census-unfinished = sin terminar
tictactoe-census-classes = salvo simetrías
tictactoe-census-games = partidas
tictactoe-census-won = ganadas por { $player }
tictactoe-census-drawn = empatadas
tictactoe-count-column = cantidad

tictactoe-census-too-large = un tablero de { $size } tiene demasiadas posiciones para contarlas
tictactoe-census-too-large-help = el límite es de { $max } casillas, como en 4x4

tictactoe-explain-classic-only = --explain es para { $classic }, no para { $game }
tictactoe-explain-classic-only-help = solo ahí las líneas son exactamente las ternas que suman 15; quita --explain

tictactoe-opening = Juegas con { $human }. Para ganar, haz { $game }.
tictactoe-drawn = Es un empate.
tictactoe-you-win = ¡Ganaste!
tictactoe-gridlab-wins = Ganó gridlab.
tictactoe-stopped = Se detuvo en { $position }
tictactoe-prompt = Tu jugada, { $player }:
tictactoe-not-a-square = `{ $typed }` no es una casilla. { $help }
tictactoe-taken = { $illegal }. Elige una casilla vacía.
tictactoe-play-help = Escribe una casilla como a1{ $takes_numbers ->
        [true] {" "}o su número
       *[false] {""}
    }, o bien hint (pista), undo (deshacer), moves (jugadas), board (tablero) o quit (salir).

tictactoe-searching = Buscando, hasta el límite de tiempo
tictactoe-time-limit = El límite era { $limit }; --time SEGUNDOS da más tiempo.

lecture-rule-duplicate = Regla 2 · Mantén una representación duplicada
tictactoe-page-title = El tres en línea es sumar quince
tictactoe-page-intro = Por turnos, cada jugador elige números del 1 al 9. Gana el primero que tenga tres que sumen 15. Es un mismo juego: puedes jugar en cualquiera de los dos lados.
tictactoe-page-play-x = Jugar con X
tictactoe-page-play-o = Jugar con O
tictactoe-page-values = El valor de cada jugada
tictactoe-page-show-values = Mostrar valores
tictactoe-page-hide-values = Ocultar valores
tictactoe-page-lines = Tres en línea
tictactoe-page-sums = Tres que sumen 15
tictactoe-page-numbers = Números para elegir
tictactoe-value = { $value ->
        [win] gana
        [draw] empata
        [loss] pierde
       *[unknown] desconocido
    }
tictactoe-page-holds = { $player } tiene { $numbers }
tictactoe-page-holds-nothing = { $player } no tiene nada
tictactoe-page-pair-sums = Sumas de pares: { $sums }
tictactoe-page-threat = El { $last } ganaría: 15 − { $last } = { $a } + { $b }
tictactoe-page-why = Las líneas de un cuadrado mágico son exactamente las ternas que suman 15. Un número libre m gana si 15 − m está entre tus sumas de pares.

tictactoe-page-won = Ganó { $winner }.
tictactoe-page-drawn = La partida terminó en empate.
tictactoe-page-wins = Juega { $mover }, y gana con juego perfecto.
tictactoe-page-loses = Juega { $mover }, y pierde si su rival juega perfecto.
tictactoe-page-draws = Juega { $mover }. Con juego perfecto hay empate.
tictactoe-page-to-move = Juega { $mover }.
tictactoe-page-magic = El cuadrado mágico 8 1 6, 3 5 7, 4 9 2, con la posición { $position }

tictactoe-too-large = un tablero de { $size } es demasiado grande
tictactoe-too-large-help = el más grande es de { $max }x{ $max }
tictactoe-bad-k = no existe el juego de { $k } en línea
tictactoe-bad-k-help = k va de 1 a { $max }
tictactoe-game = { $k } en línea en { $size }

tictactoe-picture = { $game }, desde la fila de arriba: { $position }

tictactoe-not-a-player = `{ $text }` no es un jugador
tictactoe-not-a-player-help = escribe X u O

tictactoe-game-over = la partida ya terminó
tictactoe-off-board = { $square } no está en el tablero
tictactoe-square-taken = { $square } ya está ocupada
tictactoe-unreachable = ninguna partida llega a esta posición: { $why }
tictactoe-wrong-counts-help = X juega primero, así que X tiene tantas marcas como O, o una más
tictactoe-wrong-counts = tiene { $x } de X y { $o } de O
tictactoe-two-winners = tanto X como O tienen { $k } en línea
tictactoe-moved-after-win = { $last } jugó después de que { $next } hizo { $k } en línea
tictactoe-no-last-move = ninguna última jugada completa por sí sola todas las líneas de { $last }
tictactoe-after-win-help = una partida termina en cuanto se completa una línea

tictactoe-position-example = escribe X, O o . por cada casilla, desde la fila de arriba, como X.O/.../...
tictactoe-bad-mark = { $mark } no es X, O ni una casilla vacía
tictactoe-no-squares = la posición no tiene casillas
tictactoe-other-size = la posición es de { $found }, no de { $size }
tictactoe-other-size-help = un tamaño es el ancho y luego el alto; quítalo para usar el de la posición
tictactoe-doubtful-size-help = escribe . en cada casilla vacía, o indica el tamaño si es el que quieres
tictactoe-too-many-squares = la posición tiene demasiadas casillas
tictactoe-has-gaps = la posición es de { $found }, porque los espacios no son casillas
tictactoe-too-small = la posición es de { $found }, demasiado pequeña para { $k } en línea
tictactoe-too-many-squares-help = el tablero más grande es de { $max }x{ $max }
