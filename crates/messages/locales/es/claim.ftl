claim-differs = con { $size } da { $claimed } { $claimed ->
        [one] movimiento
       *[other] movimientos
    }, pero desde el peor inicio el robot hace { $worst }
claim-no-number = con { $size } no da un número de movimientos, pero desde el peor inicio el robot hace { $worst }
claim-unchecked = se comprueba cuando el programa ya es correcto
claim-no-formula = no es una fórmula; escribe una como `movimientos: 4(h - 1)`
claim-too-long = una fórmula tiene como máximo { $limit } caracteres
claim-not-affirmed = las palabras que la rodean pueden significar que no es el peor caso; di cuál sí lo es, como en `movimientos: 4(h - 1)`
claim-only-bound = es mayor que los movimientos; si te refieres a una cota, escríbela como en `movimientos: como máximo 4h`
claim-undecided-bound = es mayor que los movimientos, pero estos no siguen ninguna fórmula, así que gridlab no puede saber si se acerca lo suficiente
claim-unclear = los comentarios se pueden leer de cada una de estas formas. Señala la que quieres decir, como en `movimientos: 4(h - 1)`
claim-unclear-sides = sus letras no son claras; escribe h o m para las filas, y w o n para las columnas
claim-unclear-rows = sus letras no son claras; escribe h para el número de filas
claim-unclear-names = sus letras no son claras; escríbela en función de { $names }
