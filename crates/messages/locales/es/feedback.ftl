feedback-heading = De tu docente
feedback-letter = Tu informe de gridlab:
feedback-below = A continuación está lo que encontró el evaluador automático, antes de estos cambios.
feedback-final-score = Puntaje final: { $earned } de { $possible }.
feedback-final-score-html = Puntaje final <strong>{ $earned }</strong> de { $possible }
feedback-no-program = no se encontró ningún programa.
feedback-cost = { $verdict }; { $cost }
feedback-points = { $points } { $points ->
        [one] punto
       *[other] puntos
    }
feedback-not-marked = Aún sin calificar: { $part }, que vale { feedback-points }
feedback-late = { $days } { $days ->
        [one] día
       *[other] días
    } de retraso: { feedback-points } menos
feedback-set = Tu docente te da { feedback-points }.
feedback-set-for = Tu docente te da { feedback-points } por { $target }.
feedback-claim = Tu docente leyó tu afirmación, y te da { feedback-points } por ella.
feedback-added = { feedback-points } más.
feedback-added-for = { feedback-points } más en { $target }.
feedback-taken = { feedback-points } menos.
feedback-taken-for = { feedback-points } menos en { $target }.
