tutor-rounds =
    En el caso { $case }, el ciclo de la línea { $line } da { $wrong ->
        [one] 1 vuelta
       *[other] { $wrong } vueltas
    } en total, pero debe dar { $right }.
tutor-times-true =
    En el caso { $case }, la condición de la línea { $line } se cumple { $wrong ->
        [one] una vez
       *[other] { $wrong } veces
    }, pero debe cumplirse { $right ->
        [one] una vez
       *[other] { $right } veces
    }.
tutor-varied-still-wrong = gridlab también inventó { $varied } entradas parecidas a las de los casos. Con el cambio que encontró, el programa todavía falla en { $wrong }. Puede que la tarea no admita esas entradas, o que haya otro error.
tutor-repaired-lines = gridlab encontró una corrección que cambia las líneas { $lines }.
tutor-only-in-failures =
    { $count ->
        [one] La línea { $lines } se ejecuta
       *[other] Las líneas { $lines } se ejecutan
    } en { $failing ->
        [one] el caso fallido que se siguió
       *[other] los { $failing } casos fallidos que se siguieron
    } línea por línea, { $passing ->
        [one] pero no en el caso correcto
       *[other] y en ninguno de los { $passing } casos correctos
    }.
tutor-first-wrong-value =
    Un cambio pequeño corrige { $gained } casos fallidos, pero no deja el programa correcto. En el caso { $case }, la primera variable que altera es { $name }: en { $visit ->
        [one] la primera visita
       *[other] la visita { $visit }
    } a la { $line }, vale { $own }, y con el cambio { $other }.
tutor-first-wrong-way =
    Un cambio pequeño corrige { $gained } casos fallidos, pero no deja el programa correcto. En el caso { $case }, con él el programa toma otro camino por primera vez después de { $visit ->
        [one] su primera visita
       *[other] la visita { $visit }
    } a la { $line }.
