checkers-no-move = Las { $side } no tienen jugada y pierden.
checkers-has-moves = { $must_capture ->
        [true] Las { $side } deben capturar. Jugadas: { $count }
       *[false] Juegan las { $side }. Jugadas: { $count }
    }
checkers-steps = pasos de { $steps }
checkers-numberings =
    El arreglo desperdicia la mitad de sus celdas, y un paso puede salir por un borde y
    entrar por el otro. Las 32 casillas no desperdician nada, pero el paso depende de la
    fila. Si los bits 8, 17 y 26 quedan sin usar, todo paso es de 4 o de 5, y el que sale
    del tablero no cae en ninguna casilla.
checkers-bit = bit
checkers-enemies = rivales
checkers-empty = vacías
checkers-first-jumps = Estos son los primeros saltos. Los mismos desplazamientos continúan cada uno, hasta que deba detenerse.
checkers-fell-off = (1) se salió por el borde
checkers-kings = damas
checkers-pieces = piezas
checkers-plies = { GROUPED($count) } { $count ->
        [one] media jugada
       *[other] medias jugadas
    }
checkers-wins-in = { $exact ->
        [true] Ganan las { $side } en { $plies } (demostrado).
       *[false] Ganan las { $side } en { $plies } como máximo (demostrado).
    }
checkers-proved-draw = Con juego perfecto, son tablas (demostrado).
checkers-looks-even = La partida parece igualada (valor { $score }; una ficha vale 100).
checkers-looks-better = Las { $leader } parecen estar mejor (valor { $score } para las { $side }; una ficha vale 100).
checkers-from-tables = Según las tablas de finales.
checkers-searched = Búsqueda con una profundidad de { $plies }, { GROUPED($positions) } { $positions ->
        [one] posición
       *[other] posiciones
    }.
checkers-plays = Las { $side } juegan { $best }.
checkers-players = { $black } contra { $white }
checkers-a-position = una posición
checkers-legal = legal, { $plies }
checkers-illegal = ilegal
checkers-ambiguous = ambigua
checkers-other-game = no es de damas inglesas
checkers-unreadable = ilegible
checkers-game-verdict = Partida { $number }: { $verdict }
checkers-after-plies = Después de { $plies } ({ $last }), juegan las { $side }:
checkers-at-start = Al inicio, juegan las { $side }:

command-searching = Buscando

command-counting = Contando
checkers-smaller-depth = prueba con una profundidad menor
checkers-move-column = jugada
checkers-lines-column = líneas
checkers-lines = { GROUPED($nodes) } { $nodes ->
        [one] línea
       *[other] líneas
    }
checkers-perft = { $lines } hasta la profundidad { $depth }, en { $seconds } s

checkers-fault-in-game = partida { $number }, { $fault }

checkers-no-level = no existe ese nivel
checkers-save-would-replace = { $file } contiene más de una partida, y --save lo reemplazaría
checkers-save-would-replace-help = guarda en un archivo nuevo
checkers-resume-takes-one = { $file } tiene { $games } partidas, y --resume admite una sola
checkers-resume-takes-one-help = `gridlab checkers replay ARCHIVO --game N --pdn NUEVO` extrae una partida de una colección

checkers-play-help =
    Escribe una jugada con los números de sus casillas: 11-15, o 10x19x26 si es una captura.
    Las fichas (b, w) avanzan en diagonal, y las damas (B, W) también pueden retroceder.
    Capturar es obligatorio. En el tablero, * es la casilla de donde salió la última jugada,
    y x es una pieza que capturó.

      hint         pedir una buena jugada       undo          deshacer tu última jugada
      moves        ver tus jugadas legales      board         ver el tablero otra vez
      level NIVEL  cambiar el nivel de gridlab  save ARCHIVO  guardar la partida como PDN
      time S       dejar que el nivel expert piense S segundos por jugada
      resign       abandonar la partida         quit          salir
checkers-play-opening = Juegas con las { $person } contra el nivel { $level }. Escribe help para ver los comandos.
game-nothing-to-undo = No tienes ninguna jugada que deshacer.
checkers-level-set = Ahora gridlab juega en el nivel { $level }.
checkers-levels = Los niveles son { $levels }.
checkers-time-set = Ahora el nivel expert y las pistas tardan { $seconds } s.
checkers-bad-time = Después de time, { $help }.
checkers-game-over = La partida terminó. Puedes escribir undo, save ARCHIVO o quit.
checkers-no-command = No existe ese comando. ¿Quisiste decir { $meant }?
game-reply = gridlab juega { $reply }.
checkers-resigned = Ganan las { $winner }: abandonaste
checkers-ended = { $ending }. Puedes escribir undo, save ARCHIVO o quit.
checkers-hint = Prueba con { $best }. { $outlook }
checkers-name-the-file = Indica el archivo, como en: save partida.pdn
checkers-file-exists = { $name } ya existe. Para reemplazarlo, escribe: save! { $name }
checkers-saved = Se guardó { $name }.
checkers-prompt = Tu jugada>
checkers-as-pdn = La partida, en PDN:

checkers-two-outputs = --pdn - y --json no pueden compartir la salida estándar
checkers-two-outputs-help = indica un archivo para --pdn
checkers-pdn-replaces-input = --pdn reemplazaría el archivo que se está leyendo
checkers-pdn-replaces-input-help = indica otro archivo, porque las partidas que no son legales se omiten
checkers-too-many-refused = { $name }: hay más de { $limit } partidas que no se pueden leer
checkers-too-many-refused-help = comprueba que sea un archivo PDN de damas inglesas
checkers-no-games = { $name } no tiene partidas
checkers-no-games-help = un archivo PDN tiene jugadas como `1. 11-15 22-18`, o una etiqueta [FEN "..."]
checkers-too-few-games = { $name } solo tiene { GROUPED($games) } { $games ->
        [one] partida
       *[other] partidas
    }
checkers-too-few-games-help = indica en --game un número de 1 a { $number }
checkers-no-ply-help = indica en --ply un número de 0 a { $last }
checkers-endless-game-help = comprueba que sea un archivo PDN
checkers-not-text-help = exporta las partidas como PDN e inténtalo de nuevo
checkers-refused = { $name }: { $games ->
        [one] 1 partida no se pudo leer
       *[other] { GROUPED($games) } partidas no se pudieron leer
    } como damas inglesas
checkers-no-ply-after-fault = la partida { $number } no tiene la media jugada { $ply } ({ $fault })
checkers-no-ply = la partida { $number } no tiene la media jugada { $ply }
checkers-endless-game = no terminó ninguna partida en las últimas { GROUPED($max) } líneas

checkers-tally = { GROUPED($games) } { $games ->
        [one] partida
       *[other] partidas
    }: { GROUPED($legal) } { $legal ->
        [one] legal
       *[other] legales
    }, con { GROUPED($plies) } { $plies ->
        [one] media jugada
       *[other] medias jugadas
    }.
checkers-see-faulty = Partidas que debes revisar arriba: { $numbers }{ $has_more ->
        [true] {" "}y otras
       *[false] {""}
    }.
checkers-none-written = Ninguna partida es legal, así que no se escribió { $path }.
checkers-written = { $games ->
        [one] Se escribió 1 partida legal
       *[other] Se escribieron { GROUPED($games) } partidas legales
    } en { $path }.

checkers-solving-large = Resolviendo todos los finales de cinco piezas, por única vez
checkers-solving-endgames = Resolviendo finales

lecture-rule-uniform = Regla 4 · Haz que el algoritmo sea uniforme
checkers-page-title = Damas con desplazamientos de bits
checkers-page-intro = Arrastra una pieza, o elígela y luego elige su casilla. Con tres bits sin usar, cada paso en el tablero es un desplazamiento de 4 o de 5.
lecture-you-play = Tú juegas
checkers-page-play-black = Jugar con negras
checkers-page-play-white = Jugar con blancas
lecture-play-both = Jugar con ambos
lecture-back = Atrás
lecture-step = Paso
lecture-new-game = Nueva partida
checkers-page-open = Abrir PDN
lecture-board = El tablero
checkers-page-bits = Los bits con relleno
checkers-page-shift = Desplazamiento
checkers-page-game = La partida
checkers-page-changed = Cambiaste sus jugadas. Con Deshacer las recuperas.
checkers-page-level = Nivel
checkers-level = { $level ->
        [beginner] principiante
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[expert] experto
    }
checkers-page-save = Guardar PDN
checkers-page-all-at-once = Todas las piezas a la vez
checkers-page-finds = encuentra { $moves }
checkers-page-finds-none = no encuentra ninguna jugada
checkers-page-bit-rows = El desplazamiento como filas de 35 bits, de los cuales el 8, el 17 y el 26 no se usan
checkers-page-game-number = Partida
checkers-page-game-count = de { GROUPED($games) }
checkers-page-moves = Jugadas
checkers-page-start = Inicio
lecture-set-up = Colocar

checkers-page-bits-shifted = Los bits del tablero con relleno, desplazados { $shift }
checkers-page-bits-picture = Los bits del tablero con relleno

checkers-page-no-game = { $name } no contiene ninguna partida
checkers-page-no-game-help = abre un archivo PDN

checkers-page-has-fault = Esta partida tiene un error, que se explica abajo.
checkers-page-played = Las { $side } jugaron { $played }.
checkers-page-ended = { $ending }.
checkers-page-choose-square = Elige adónde va la pieza desde { $square }.
checkers-page-thinking = gridlab está pensando.
checkers-page-must-capture = Las { $side } deben capturar.
checkers-page-to-move = Juegan las { $side }.

board-not-a-square = `{ $text }` no es una casilla
checkers-page-legal-moves = las jugadas legales son { $moves }
checkers-page-that-move = esa jugada
checkers-page-cannot-move = la pieza en { $square } no se puede mover: { $must_capture ->
        [true] hay una captura obligatoria
       *[false] está bloqueada
    }

checkers-numbering-array = arreglo de 8x8
checkers-numbering-squares = 32 casillas
checkers-numbering-bits = bits con relleno

checkers-fen-shape = un FEN es el bando que juega y luego las casillas de cada bando, con K antes de una dama, como B:W18,24,K10:B1-12
checkers-fen-no-side = el FEN no empieza con el bando que juega
checkers-fen-of-chess = este es un FEN de ajedrez
checkers-fen-bad-side = { $text } no es un bando que juega: W, B o ?
checkers-fen-bad-list = { $text } no empieza con W ni con B
checkers-fen-listed-twice = las piezas de las { $owner } aparecen dos veces
checkers-fen-square-twice = la casilla { $square } tiene dos piezas
checkers-fen-square-twice-help = nombra cada casilla una sola vez
checkers-fen-no-pieces = el FEN no tiene piezas
checkers-fen-international-help = las casillas 33 a 50 son de las damas internacionales; las damas inglesas tienen de la 1 a la 32
checkers-fen-square-help = las casillas se numeran de 1 a 32, y se separan con comas
board-unknown-square = { $text } no es una casilla
checkers-fen-backwards-help = escribe { $last }-{ $first }
checkers-fen-backwards = el rango { $range } está al revés

checkers-not-legal-in = { $played } no es legal en { $position }
checkers-won = Ganan las { $winner }: las { $loser } no tienen jugada
checkers-repetition = Tablas: la misma posición se dio tres veces
checkers-forty-moves = Tablas: 40 jugadas de cada bando sin capturar ni mover una ficha sin coronar

checkers-not-legal = { $text } no es legal: { $why }
checkers-only-move = la única jugada legal es { $legal }
checkers-can-play = las { $side } pueden jugar { $moves }
checkers-ambiguous-move = { $text } es ambigua: podría ser { $meanings }
checkers-ambiguous-move-help = nombra todas las casillas en las que cae la pieza
checkers-rule-dark-squares = las piezas van por las casillas oscuras, que se numeran de 1 a 32
checkers-rule-game-over = la partida terminó, porque las { $side } no pueden mover
checkers-rule-no-piece = no hay ninguna pieza en { $from }
checkers-rule-turn = es el turno de las { $side }, y la pieza en { $from } es de las { $owner }
checkers-rule-unfinished = una captura debe continuar mientras la pieza pueda saltar
checkers-rule-crowned = la ficha se corona en { $square }, y ahí termina la jugada
checkers-rule-ended = la jugada termina en { $square }
checkers-rule-stays = una pieza no puede quedarse donde está
checkers-rule-backwards = solo una dama puede retroceder
checkers-rule-occupied = la casilla { $next } no está vacía
checkers-rule-must-capture = las { $side } pueden capturar, así que deben hacerlo
checkers-rule-no-capture = no hay ninguna captura por ese camino
checkers-rule-step = una pieza avanza una casilla en diagonal, o salta sobre una rival
checkers-not-a-move = { $text } no es una jugada
checkers-not-a-move-help = escribe los números de las casillas, como 11-15 o 10x19x26

checkers-pdn-too-much-text = las etiquetas y notas de la partida superan el límite de { $max } bytes
checkers-pdn-too-much-text-help = acorta sus comentarios
checkers-pdn-too-many-tags = la partida supera el límite de { $max } etiquetas
checkers-pdn-too-many-tags-help = quita algunas
checkers-pdn-too-deep = las variantes se anidan más allá del límite de { $max } niveles
checkers-pdn-too-deep-help = anídalas menos
checkers-pdn-stray-bracket = este `)` no cierra ninguna variante
checkers-pdn-stray-bracket-help = quítalo, o agrega el `(`
checkers-pdn-in-fen = en la etiqueta FEN, { $cause }
checkers-pdn-open-variation = este `(` nunca se cierra
checkers-pdn-open-variation-help = termina la variante con `)`
checkers-sign-fen = su FEN tiene casillas mayores que 32

checkers-other-game-name = { $game ->
        [international] damas internacionales
        [italian] damas italianas
        [pool] damas pool
        [spanish] damas españolas
        [russian] damas rusas
        [brazilian] damas brasileñas
        [canadian] damas canadienses
        [portuguese] damas portuguesas
        [czech] damas checas
        [turkish] damas turcas
        [thai] damas tailandesas
        [frisian] damas frisias
        [spantsiretti] damas de Spantsiretti
        [othello] Othello
        [xiangqi] ajedrez chino
        [chess] ajedrez
        [frysk] Frysk!
        [antidraughts] antidamas
        [giveaway] damas ganapierde
        [suicide] damas ganapierde
        [breakthrough] damas breakthrough
        [jamaican] damas jamaiquinas
        [dameo] Dameo
       *[unknown] otro juego
    }
checkers-looks-like = parece una partida de { $game }: { $sign }
checkers-only-english = gridlab solo lee damas inglesas, GameType 21
checkers-declared-game = es una partida de { $name } ({ $tag } { $value })
checkers-like-the-others = parece del mismo tipo de damas que las { $others } partidas anteriores
checkers-sign-ten-by-ten = empieza como en el tablero de 10x10
checkers-sign-twelve-by-twelve = empieza como en el tablero de 12x12
checkers-sign-squares = usa las casillas 33 a 50
checkers-sign-colons = escribe las capturas con `:`
checkers-white-first-games = damas italianas, españolas o brasileñas
checkers-sign-white-first = empiezan las blancas
checkers-flying-games = damas rusas o brasileñas
checkers-sign-flying = una ficha captura hacia atrás o una dama vuela

checkers-pdn-open-comment = esta `{"{"}` nunca se cierra
checkers-pdn-open-comment-help = termina el comentario con `{"}"}`
checkers-pdn-late-setup = se coloca una posición nueva en medio de la partida
checkers-pdn-late-setup-help = empieza ahí otra partida, con una etiqueta FEN
checkers-pdn-broken-help = pon los comentarios entre una sola `{"{"}` y una sola `{"}"}`
checkers-pdn-not-a-move-help = escribe una jugada de damas como 11-15 o 10x19x26, y los comentarios entre `{"{"}` y `{"}"}`

checkers-pdn-numbered-move = { $text } (de { $from } a { $to })
checkers-pdn-in-move = jugada { $number } de las { $side }, { $cause }
checkers-pdn-too-long = la partida supera el límite de { $max } medias jugadas

checkers-pdn-stray-brace = esta `{"}"}` no cierra ningún comentario, y los comentarios no se pueden anidar
checkers-pdn-open-tag = este `[` nunca se cierra
checkers-pdn-bad-tag = esto no es una etiqueta ni un comentario

checkers-pdn-in-variation = en una variante, { $cause }

checkers-perft-too-deep = la profundidad supera el límite de { $max }
checkers-perft-too-many = hay más de { $max } líneas, que es lo máximo que se puede contar

checkers-picture = Damas, juegan las { $side }: { $fen }
