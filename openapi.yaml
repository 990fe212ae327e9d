# scripts/generate writes the version, and each stretch marked "Generated", from the parameter rows
# in api/. The rest is written by hand.
# 'n' is in quotes throughout, as a YAML 1.1 reader takes a bare n for false.
openapi: 3.1.0
info:
  title: rondo
  version: 2.0.0
  summary: Exact answers to three puzzles played round a circle.
  description: |
    The Josephus problem and its relatives, a counting game with reversals and skips, and the clock
    puzzle of Final Fantasy XIII-2.

    Parameters go in the query, in a JSON object or in a form; query and body may be mixed. Names and
    words may be in any letter case. `null` and a blank field mean "not given". Seats are numbered
    clockwise from `base`, and turns from 1. Text is UTF-8.

    A `text/csv` body, or a `text/plain` one that is neither JSON nor a form, is the route's main list,
    `names` or `values`. The other parameters then go in the query.

    HEAD and OPTIONS work on every path, and a trailing slash changes nothing. Every reply carries
    `X-Request-Id`. An unknown path is a 404 and a wrong method a 405, each with a `Problem`.
servers:
  - url: '.'
    description: Wherever this file was served from.
security: []
tags:
  - { name: puzzles, description: Questions and their answers. }
  - { name: service, description: 'The page, this file, probes and metrics.' }

paths:
  /solve/josephus:
    get:
      operationId: solveJosephus
      tags: [puzzles]
      summary: Who is left, and in what order the others go
      description: >-
        Seat `start` counts one. Whoever counts `k` leaves, and the next seat counts one again. Give `n` or
        `names`, and one of `k`, `skip`, `rhyme`, `k_cycle`, `k_sequence`, `deal` and `across`.
      parameters:
        # Generated: the query of /solve/josephus
        - name: 'n'
          in: query
          description: How many people. If `names` is given too, they must agree.
          schema: { $ref: '#/components/schemas/N', examples: [ 41 ] }
          example: 41
        - { $ref: '#/components/parameters/Names' }
        - { $ref: '#/components/parameters/NamesColumn' }
        - { $ref: '#/components/parameters/Without' }
        - { $ref: '#/components/parameters/Doubts' }
        - { $ref: '#/components/parameters/Shuffle' }
        - { $ref: '#/components/parameters/Seed' }
        - name: k
          in: query
          description: Every k-th leaves.
          schema: { $ref: '#/components/schemas/K', examples: [ 3 ] }
          example: 3
        - name: skip
          in: query
          description: So many are passed over, so k is one more. Instead of `k`. Echoed as `k`.
          schema: { $ref: '#/components/schemas/IntegerInput' }
        - name: rhyme
          in: query
          description: 'A text to count with: k is the number of its words. Instead of `k`. Words stand between spaces,
            and have a letter or a digit.'
          schema: { $ref: '#/components/schemas/Rhyme' }
        - name: k_cycle
          in: query
          description: Steps used in turn, and repeated. Instead of `k`.
          schema: { $ref: '#/components/schemas/KCycle' }
        - name: k_sequence
          in: query
          description: The steps are the terms of this sequence. Instead of `k`. Up to 1,000,000 seats.
          schema:
            anyOf:
              - { type: string, enum: [ naturals, squares, cubes, primes ] }
              - { type: string, const: '' }
            examples: [ '' ]
        - name: deal
          in: query
          description: 'Cards go under (U) or are dealt (D) by this pattern: UDD. Instead of `k`. Not with `first_out` or
            `reverse_every`.'
          schema: { type: string, examples: [ '' ] }
        - name: across
          in: query
          description: Each in turn puts out whoever sits across the circle. Instead of `k`. Not with `first_out` or
            `reverse_every`.
          schema: { $ref: '#/components/schemas/BooleanInput' }
        - name: k_by_seat
          in: query
          description: Each seat's step, used when it leaves; negative goes back. It gives `n`. The first turn needs `k`,
            `skip` or `first_out`. Not with `k_cycle`, `k_sequence`, `deal`, `across`, `k_opposite`, `reverse_every`,
            `shuffle` or `seed`.
          schema:
            $ref: '#/components/schemas/SignedListInput'
            items: { minimum: -9223372036854775807, maximum: 9223372036854775807, not: { const: 0 } }
            minItems: 1
            maxItems: 1000000
        - name: k_opposite
          in: query
          description: The step of a second counter, which goes the other way. It begins on the seat before `start`. Not
            with `k_cycle`, `k_sequence`, `deal`, `across`, `first_out` or `reverse_every`.
          schema: { $ref: '#/components/schemas/IntegerInput', minimum: 1 }
        - { $ref: '#/components/parameters/Base' }
        - { $ref: '#/components/parameters/Start' }
        - { $ref: '#/components/parameters/FirstOut' }
        - { $ref: '#/components/parameters/StartingDirection' }
        - name: reverse_every
          in: query
          description: Turn round whenever so many more have left; 0 is never. `first_out` counts as one.
          schema: { $ref: '#/components/schemas/ReverseEvery' }
        - name: keep
          in: query
          description: Stop when so many are left; 1, or 0 for a plain order. With 0 no survivor is computed.
          schema: { $ref: '#/components/schemas/Keep' }
        - name: at_turn
          in: query
          description: Who leaves on each of these turns? The last seat left has turn n, whatever `keep` says.
          schema: { $ref: '#/components/schemas/ListInput', items: { minimum: 1 }, maxItems: 100000 }
        - name: of_seat
          in: query
          description: When does each of these seats leave? `all` asks for every seat. A name may stand for a seat;
            `seat:5` is always seat 5.
          schema: { $ref: '#/components/schemas/ListInput', maxItems: 100000 }
        - { $ref: '#/components/parameters/Format' }
        - { $ref: '#/components/parameters/Integers' }
        - { $ref: '#/components/parameters/Trace' }
        - { $ref: '#/components/parameters/Order' }
        - { $ref: '#/components/parameters/Offset' }
        - { $ref: '#/components/parameters/Limit' }
        - name: counted
          in: query
          description: Add a trace whose rows list the seats that counted. For up to 1,000,000 seats, and 10,000,000
            counted seats in a reply.
          schema: { $ref: '#/components/schemas/Counted' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Josephus' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: solveJosephusByPost
      tags: [puzzles]
      summary: Who is left, and in what order the others go
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/JosephusRequest' }
            examples:
              survivor: { summary: Every third of 41, value: { 'n': 41, k: 3 } }
              names: { summary: 'Names, with the trace', value: { names: [Ada, Bo, Cy], k: 2, start: Bo, trace: true } }
              deal: { summary: A card trick, value: { 'n': 7, deal: DU, keep: 0, order: true } }
              bySeat: { summary: A step for each seat, value: { k_by_seat: [3, 2, 1, -3, -1], first_out: 1, keep: 0, order: true } }
              primes: { summary: The primes as steps, value: { 'n': 13, k_sequence: primes } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/JosephusRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/JosephusRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Josephus' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /solve/counting:
    get:
      operationId: solveCounting
      tags: [puzzles]
      summary: Who says a given number
      description: >-
        Seat `start` says 1, the next seat says 2, and so on. After a number that reverses, play goes the
        other way; after one that skips, seats are passed over. Give `n` or `names`, and `target` or
        `spoken`.
      parameters:
        # Generated: the query of /solve/counting
        - name: 'n'
          in: query
          description: How many people. If `names` is given too, they must agree.
          schema: { $ref: '#/components/schemas/N', examples: [ 10 ] }
          example: 10
        - { $ref: '#/components/parameters/Names' }
        - { $ref: '#/components/parameters/NamesColumn' }
        - { $ref: '#/components/parameters/Without' }
        - { $ref: '#/components/parameters/Doubts' }
        - { $ref: '#/components/parameters/Shuffle' }
        - { $ref: '#/components/parameters/Seed' }
        - name: target
          in: query
          description: The number to count to.
          schema: { $ref: '#/components/schemas/IntegerInput', minimum: 1, examples: [ 100 ] }
          example: 100
        - name: spoken
          in: query
          description: Stop when so many numbers were spoken, not clapped. Instead of `target`. Echoed as `target`.
          schema: { $ref: '#/components/schemas/IntegerInput', minimum: 1 }
        - name: reverse_on
          in: query
          description: Play turns round after multiples of these; 7 if no rule is on. Any reverse, skip or clap rule
            replaces both 7 and 11. A blank is `none`.
          schema: { $ref: '#/components/schemas/ListAsText' }
          example: '7'
        - name: skip_on
          in: query
          description: Play skips after multiples of these; 11 if no rule is on. Any reverse, skip or clap rule replaces
            both 7 and 11. A blank is `none`.
          schema: { $ref: '#/components/schemas/ListAsText' }
          example: '11'
        - name: reverse_on_digit
          in: query
          description: Play turns round after numbers with these digits.
          schema: { $ref: '#/components/schemas/ReverseOnDigit' }
        - name: skip_on_digit
          in: query
          description: Play skips after numbers with these digits.
          schema: { $ref: '#/components/schemas/SkipOnDigit' }
        - name: skip_seats
          in: query
          description: How many seats a skip passes over.
          schema: { $ref: '#/components/schemas/SkipSeats' }
        - name: clap_on
          in: query
          description: Multiples of these are clapped instead of spoken.
          schema:
            $ref: '#/components/schemas/ListInput'
            items: { minimum: 1, maximum: 18446744073709551615 }
            maxItems: 100
        - name: clap_on_digit
          in: query
          description: Numbers with these digits are clapped too.
          schema: { $ref: '#/components/schemas/ListInput', items: { maximum: 9 }, maxItems: 100 }
        - { $ref: '#/components/parameters/Base' }
        - name: start
          in: query
          description: Who says 1; the first seat by default. A name may stand for a seat; `seat:5` is always seat 5.
          schema: { $ref: '#/components/schemas/Start' }
        - { $ref: '#/components/parameters/StartingDirection' }
        - { $ref: '#/components/parameters/Format' }
        - { $ref: '#/components/parameters/Integers' }
        - { $ref: '#/components/parameters/Trace' }
        - { $ref: '#/components/parameters/Order' }
        - { $ref: '#/components/parameters/Offset' }
        - { $ref: '#/components/parameters/Limit' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Counting' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: solveCountingByPost
      tags: [puzzles]
      summary: Who says a given number
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/CountingRequest' }
            examples:
              seat: { summary: Who of 10 says 100, value: { 'n': 10, target: 100, reverse_on: [7], skip_on: [11] } }
              rules: { summary: No skips, value: { 'n': 10, target: 12, reverse_on: [7], skip_on: [] } }
              claps: { summary: Clap on sevens, value: { 'n': 4, spoken: 20, clap_on: [7], clap_on_digit: [7] } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/CountingRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/CountingRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Counting' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /solve/clock:
    get:
      operationId: solveClock
      tags: [puzzles]
      summary: How to clear a clock, or why it cannot be done
      description: >-
        Pick any seat; it is cleared, and two hands move its value to the left and to the right. Pick an
        uncleared seat under a hand, until all are cleared. Every answer is about the solutions that begin
        with `played`.
      parameters:
        # Generated: the query of /solve/clock
        - name: values
          in: query
          required: true
          description: The number on each seat, clockwise from the top. A lone run of digits is one digit per seat, and so
            are groups of digits that the game could deal.
          schema:
            $ref: '#/components/schemas/ListInput'
            minItems: 1
            maxItems: 1000000
            examples: [ '1,3,3,2,1,3' ]
          example: 1,3,3,2,1,3
        - { $ref: '#/components/parameters/Base' }
        - name: played
          in: query
          description: The seats picked so far, in order. Up to 13 seats, a seat may be the time that `format=text` gives it.
          schema: { $ref: '#/components/schemas/ListInput', maxItems: 1000000 }
        - name: start
          in: query
          description: 'The first seat to pick: its number, or a time such as 4:30. Instead of `played`. Up to 13 seats, a
            seat may be the time that `format=text` gives it.'
          schema: { $ref: '#/components/schemas/Start' }
        - name: solutions
          in: query
          description: List up to so many solutions. Or `all`, up to 10,000,000 seats in all.
          schema: { $ref: '#/components/schemas/IntegerInput', maximum: 100000 }
        - name: count
          in: query
          description: Count the solutions.
          schema: { $ref: '#/components/schemas/Count', examples: [ true ] }
          example: true
        - name: hint
          in: query
          description: Which seats can be picked now and still win?
          schema: { $ref: '#/components/schemas/Hint' }
        - name: repairs
          in: query
          description: Which changes of one value make it solvable? Up to 100 seats.
          schema: { $ref: '#/components/schemas/Repairs' }
        - name: unknown
          in: query
          description: Seats whose values cannot be read; or write ? for them. The clock may have up to 100 seats.
          schema: { $ref: '#/components/schemas/ListInput', maxItems: 3 }
        - { $ref: '#/components/parameters/Format' }
        - { $ref: '#/components/parameters/Integers' }
        - { $ref: '#/components/parameters/Trace' }
        - { $ref: '#/components/parameters/Order' }
        - { $ref: '#/components/parameters/Offset' }
        - { $ref: '#/components/parameters/Limit' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Clock' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: solveClockByPost
      tags: [puzzles]
      summary: How to clear a clock, or why it cannot be done
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ClockRequest' }
            examples:
              path: { summary: A clock with one solution, value: { values: [1, 3, 3, 2, 1, 3], count: true } }
              repairs: { summary: An unsolvable clock, value: { values: '2222', repairs: true } }
              unknown: { summary: A value that cannot be read, value: { values: [1, 3, 3, 2, 1, 3], unknown: [4] } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/ClockRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/ClockRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Clock' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /inverse/josephus:
    get:
      operationId: invertJosephus
      tags: [puzzles]
      summary: The step, or the start, that gives a wanted outcome
      description: >-
        Give `n` or `names`, and exactly one of `save` and `sequence`. Without `k` it finds the smallest
        step, and with `k` the lowest start. `found: false` is a proof that none will do; giving up is a 422.
      parameters:
        # Generated: the query of /inverse/josephus
        - name: 'n'
          in: query
          description: How many people. If `names` is given too, they must agree.
          schema: { $ref: '#/components/schemas/N', examples: [ 6 ] }
          example: 6
        - { $ref: '#/components/parameters/Names' }
        - { $ref: '#/components/parameters/NamesColumn' }
        - { $ref: '#/components/parameters/Without' }
        - { $ref: '#/components/parameters/Doubts' }
        - { $ref: '#/components/parameters/Shuffle' }
        - { $ref: '#/components/parameters/Seed' }
        - { $ref: '#/components/parameters/Base' }
        - { $ref: '#/components/parameters/Start' }
        - { $ref: '#/components/parameters/FirstOut' }
        - { $ref: '#/components/parameters/StartingDirection' }
        - name: min_k
          in: query
          description: The smallest step to consider.
          schema: { $ref: '#/components/schemas/MinK' }
        - name: k
          in: query
          description: 'The step, if it is known: then the start is found. Not with `start`, `first_out` or `min_k`.'
          schema: { $ref: '#/components/schemas/K' }
        - name: rhyme
          in: query
          description: 'A text to count with: k is the number of its words. Instead of `k`. Words stand between spaces,
            and have a letter or a digit. Not with `start`, `first_out` or `min_k`.'
          schema: { $ref: '#/components/schemas/Rhyme' }
        - name: save
          in: query
          description: The seats that must be the last ones left. A name may stand for a seat; `seat:5` is always seat 5.
          schema:
            $ref: '#/components/schemas/ListInput'
            minItems: 1
            maxItems: 100000
            examples: [ '1,2,3' ]
          example: 1,2,3
        - name: sequence
          in: query
          description: The seats that must leave first, in this order. Instead of `save`. `first_out` is included. A name
            may stand for a seat; `seat:5` is always seat 5.
          schema: { $ref: '#/components/schemas/ListInput', minItems: 1, maxItems: 100000 }
        - { $ref: '#/components/parameters/FormatWithoutTrace' }
        - { $ref: '#/components/parameters/Integers' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Inverse' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: invertJosephusByPost
      tags: [puzzles]
      summary: The step, or the start, that gives a wanted outcome
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/InverseRequest' }
            examples:
              step: { summary: Save the first three of six, value: { 'n': 6, save: [1, 2, 3] } }
              start: { summary: Where to begin with a step of 13, value: { 'n': 13, k: 13, save: [1] } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/InverseRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/InverseRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Inverse' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /generate/clock:
    get:
      operationId: generateClock
      tags: [puzzles]
      summary: A new solvable clock
      description: A seed gives the same values on every machine and in every release.
      parameters:
        # Generated: the query of /generate/clock
        - name: 'n'
          in: query
          required: true
          description: How many seats.
          schema: { $ref: '#/components/schemas/IntegerInput', minimum: 2, maximum: 1000000, examples: [ 8 ] }
          example: 8
        - name: seed
          in: query
          description: The same seed deals the same clock; random by default. One that is drawn is below 2^53, and is echoed.
          schema: { $ref: '#/components/schemas/Seed', examples: [ 1 ] }
          example: 1
        - name: unique
          in: query
          description: Deal a clock with exactly one solution. Up to 100 seats; no such clock has 2, 3, 4, 5 or 7.
          schema: { $ref: '#/components/schemas/Unique', examples: [ true ] }
          example: true
        - { $ref: '#/components/parameters/Base' }
        - { $ref: '#/components/parameters/FormatWithoutTrace' }
        - { $ref: '#/components/parameters/Integers' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Generate' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: generateClockByPost
      tags: [puzzles]
      summary: A new solvable clock
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/GenerateRequest' }
            examples:
              unique: { summary: 'Eight seats, one solution', value: { 'n': 8, seed: 1, unique: true } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/GenerateRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/GenerateRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Generate' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /table/josephus:
    get:
      operationId: tabulateJosephus
      tags: [puzzles]
      summary: The survivor for each of many n and k
      description: '`n` and `k` are lists, and usually ranges. A table has up to 1,000,000 cells.'
      parameters:
        # Generated: the query of /table/josephus
        - name: 'n'
          in: query
          required: true
          description: 'How many people, for each row: 1..100.'
          schema:
            $ref: '#/components/schemas/ListInput'
            items: { minimum: 1 }
            minItems: 1
            maxItems: 1000000
            examples: [ 5..7 ]
          example: 5..7
        - name: k
          in: query
          required: true
          description: 'The step, for each column: 2..10.'
          schema:
            $ref: '#/components/schemas/ListInput'
            items: { minimum: 1 }
            minItems: 1
            maxItems: 1000000
            examples: [ 2 ]
          example: 2
        - { $ref: '#/components/parameters/Base' }
        - { $ref: '#/components/parameters/Format' }
        - { $ref: '#/components/parameters/Integers' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Table' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: tabulateJosephusByPost
      tags: [puzzles]
      summary: The survivor for each of many n and k
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TableRequest' }
            examples:
              column: { summary: Three circles, value: { 'n': '5..7', k: 2 } }
              grid: { summary: Two circles and four steps, value: { 'n': [41, '10^30'], k: '2..5' } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/TableRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/TableRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Table' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /solve/line:
    get:
      operationId: solveLine
      tags: [puzzles]
      summary: Who is left of a line that is counted in passes
      description: >-
        Each pass counts from one at an end of the line, and places k, 2k, 3k and so on leave. Give `n` or
        `names`, and `k` or `k_cycle`.
      parameters:
        # Generated: the query of /solve/line
        - name: 'n'
          in: query
          description: How many people. If `names` is given too, they must agree.
          schema: { $ref: '#/components/schemas/N', examples: [ 9 ] }
          example: 9
        - { $ref: '#/components/parameters/Names' }
        - { $ref: '#/components/parameters/NamesColumn' }
        - { $ref: '#/components/parameters/Without' }
        - { $ref: '#/components/parameters/Doubts' }
        - { $ref: '#/components/parameters/Shuffle' }
        - { $ref: '#/components/parameters/Seed' }
        - name: k
          in: query
          description: In each pass, places k, 2k, 3k... leave.
          schema: { $ref: '#/components/schemas/K', examples: [ 2 ] }
          example: 2
        - name: k_cycle
          in: query
          description: A step for each pass, and repeated. Instead of `k`.
          schema: { $ref: '#/components/schemas/KCycle' }
        - name: first_leaves
          in: query
          description: Places 1, k+1, 2k+1... leave instead.
          schema: { $ref: '#/components/schemas/FirstLeaves', examples: [ true ] }
          example: true
        - name: alternate
          in: query
          description: Every second pass begins at the far end.
          schema: { $ref: '#/components/schemas/Alternate', examples: [ true ] }
          example: true
        - name: keep
          in: query
          description: Stop as soon as so many are left; 1, or 0 for a plain order. With 0 no survivor is computed.
          schema: { $ref: '#/components/schemas/Keep' }
        - name: finish_pass
          in: query
          description: Stop only at the end of a pass, which may leave fewer.
          schema: { $ref: '#/components/schemas/FinishPass' }
        - name: passes
          in: query
          description: Stop after so many passes.
          schema: { $ref: '#/components/schemas/IntegerInput', minimum: 1 }
        - { $ref: '#/components/parameters/Base' }
        - { $ref: '#/components/parameters/Format' }
        - { $ref: '#/components/parameters/Integers' }
        - { $ref: '#/components/parameters/Trace' }
        - { $ref: '#/components/parameters/Order' }
        - { $ref: '#/components/parameters/Offset' }
        - { $ref: '#/components/parameters/Limit' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Line' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: solveLineByPost
      tags: [puzzles]
      summary: Who is left of a line that is counted in passes
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/LineRequest' }
            examples:
              survivor: { summary: 'Every other one leaves, from each end in turn', value: { 'n': 9, k: 2, first_leaves: true, alternate: true } }
              passes: { summary: 'Twos and threes, until three or fewer are left', value: { 'n': 20, k_cycle: [2, 3], keep: 3, finish_pass: true } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/LineRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/LineRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Line' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /read/roster:
    get:
      operationId: readRoster
      tags: [puzzles]
      summary: The people in a roster
      description: It reads `names` as every puzzle does. Prefer POST, which keeps names out of logs.
      parameters:
        # Generated: the query of /read/roster
        - name: names
          in: query
          required: true
          description: 'Their names in seat order: a list, or a roster. Each has up to 256 bytes. A roster is one text:
            lines, cells or a table. In a query it is one string; POST takes an array.'
          schema: { type: string }
          example: Ada, Bo and Cy
        - { $ref: '#/components/parameters/NamesColumn' }
        - { $ref: '#/components/parameters/Without' }
        - { $ref: '#/components/parameters/Doubts' }
        - name: base
          in: query
          description: The number of the first seat, 0 or 1.
          schema: { $ref: '#/components/schemas/Base', examples: [ 1 ] }
          example: 1
        - { $ref: '#/components/parameters/FormatWithoutTrace' }
        - { $ref: '#/components/parameters/Integers' }
        # End of generated.
      responses:
        '200': { $ref: '#/components/responses/Roster' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: readRosterByPost
      tags: [puzzles]
      summary: The people in a roster
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RosterRequest' }
            examples:
              line: { summary: Names as one would type them, value: { names: 'Ada, Bo and Cy', base: 1 } }
          application/x-www-form-urlencoded: { schema: { $ref: '#/components/schemas/RosterRequest' } }
          multipart/form-data: { schema: { $ref: '#/components/schemas/RosterRequest' } }
      responses:
        '200': { $ref: '#/components/responses/Roster' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /batch:
    post:
      operationId: batch
      tags: [puzzles]
      summary: Many requests to one route
      description: >-
        The requests share one request's limits on work, memory and reply size; past those the whole
        batch is a 422. They cannot ask for `trace` or `format`. With `format: plain`, one bad request
        makes the whole a 400.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/BatchRequest' }
            examples:
              survivors:
                summary: Who is left of 30
                value: { path: /solve/josephus, requests: [{ 'n': 30, k: 5 }] }
              defaults:
                summary: Two clocks of one size
                value: { path: /generate/clock, defaults: { 'n': 8 }, requests: [{ seed: 1 }, { seed: 2 }] }
      responses:
        '200':
          description: For each request, in order, its reply or its problem.
          headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/BatchReply' }
              example:
                path: /solve/josephus
                results:
                  - puzzle: josephus
                    input: { 'n': 30, k: 5, base: 1, start: 1, direction: clockwise, reverse_every: 0, keep: 1 }
                    answer: { survivor: 3, survivors: [3] }
            text/plain: { schema: { type: string } }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/TooMuch' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /:
    get:
      operationId: page
      tags: [service]
      summary: The web page
      responses:
        '200':
          description: The page. Its scripts and styles are under `web/`.
          content: { text/html: { schema: { type: string } } }
        '304': { $ref: '#/components/responses/NotModified' }

  /openapi.yaml:
    get:
      operationId: openapi
      tags: [service]
      summary: This file
      responses:
        '200':
          description: This file.
          content: { application/yaml: { schema: { type: string } } }
        '304': { $ref: '#/components/responses/NotModified' }

  /healthz:
    get:
      operationId: health
      tags: [service]
      summary: Liveness
      responses:
        '200':
          description: The process is serving.
          content:
            application/json:
              schema:
                type: object
                required: [status, version]
                properties: { status: { type: string }, version: { type: string } }

  /readyz:
    get:
      operationId: readiness
      tags: [service]
      summary: Readiness
      responses:
        '200':
          description: New requests are welcome.
          content:
            application/json:
              schema: { type: object, required: [status], properties: { status: { type: string } } }
        '503': { $ref: '#/components/responses/Unavailable' }

  /metrics:
    get:
      operationId: metrics
      tags: [service]
      summary: Metrics
      responses:
        '200':
          description: The Prometheus text format.
          content: { text/plain: { schema: { type: string } } }

components:
  parameters:
    # Generated: the query parameters that several routes take
    Names:
      name: names
      in: query
      description: 'Their names in seat order: a list, or a roster. Each has up to 256 bytes. A roster is one text: lines,
        cells or a table. In a query it is one string; POST takes an array.'
      schema: { type: string }
    NamesColumn:
      name: names_column
      in: query
      description: 'Where a table has the names: a heading, or a number from 1. Up to four numbers, with commas between
        them, are joined, as in `1,2`.'
      schema: { $ref: '#/components/schemas/NamesColumn' }
    Without:
      name: without
      in: query
      description: People to leave out of names, by name or by seat. These seats are those of `names` as it was read,
        doubtful entries included. Those who stay are numbered afresh, and every other parameter is about them. A name
        may stand for a seat; `seat:5` is always seat 5.
      schema: { $ref: '#/components/schemas/Without' }
    Doubts:
      name: doubts
      in: query
      description: What to do with entries of a roster that may not be people. `ask` is a 400 that names them. `drop`
        leaves them out, and `keep` seats them.
      schema: { $ref: '#/components/schemas/Doubts' }
    Shuffle:
      name: shuffle
      in: query
      description: Seat the people in a random order. It needs `names`, and comes after `without`. A name in another
        parameter still means that person. The echo has them as seated.
      schema: { $ref: '#/components/schemas/Shuffle' }
    Seed:
      name: seed
      in: query
      description: Shuffle by this seed, which always gives the same seating. One that is drawn is below 2^53. The answer has it.
      schema: { $ref: '#/components/schemas/Seed' }
    Base:
      name: base
      in: query
      description: The number of the first seat, 0 or 1.
      schema: { $ref: '#/components/schemas/Base' }
    Start:
      name: start
      in: query
      description: Who counts one; the first seat by default. A name may stand for a seat; `seat:5` is always seat 5.
      schema: { $ref: '#/components/schemas/Start' }
    FirstOut:
      name: first_out
      in: query
      description: Who leaves at once, as turn 1; the neighbour then counts one. Instead of `start`. A name may stand for
        a seat; `seat:5` is always seat 5.
      schema: { $ref: '#/components/schemas/FirstOut' }
    StartingDirection:
      name: direction
      in: query
      description: The way that counting goes at first.
      schema: { $ref: '#/components/schemas/StartingDirection' }
    Format:
      name: format
      in: query
      description: How to write the reply; plain is the values alone. `csv` is the trace or table alone. `text` is for a
        terminal, and its wording may change. Errors stay JSON.
      schema: { $ref: '#/components/schemas/Format' }
    Integers:
      name: integers
      in: query
      description: In JSON, when integers are strings; safe means beyond 2^53 - 1.
      schema: { $ref: '#/components/schemas/Integers' }
    Trace:
      name: trace
      in: query
      description: Add a row for each turn.
      schema: { $ref: '#/components/schemas/Trace' }
    Order:
      name: order
      in: query
      description: List the seat of each turn.
      schema: { $ref: '#/components/schemas/Order' }
    Offset:
      name: offset
      in: query
      description: The turns of the trace or order to pass over.
      schema: { $ref: '#/components/schemas/Offset' }
    Limit:
      name: limit
      in: query
      description: The most turns to show. By default all; a reply holds up to 10,000,000.
      schema: { $ref: '#/components/schemas/Limit' }
    FormatWithoutTrace:
      name: format
      in: query
      description: How to write the reply; plain is the values alone. `text` is for a terminal, and its wording may
        change. Errors stay JSON.
      schema: { $ref: '#/components/schemas/FormatWithoutTrace' }
    # End of generated.

  headers:
    Warning:
      description: With `csv` and `plain`, one header for each warning, in ASCII.
      schema: { type: string }

  responses:
    Josephus:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/JosephusReply' }
          example:
            puzzle: josephus
            input: { 'n': 41, k: 3, base: 1, start: 1, direction: clockwise, reverse_every: 0, keep: 1 }
            answer: { survivor: 31, survivors: [31] }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
    Counting:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/CountingReply' }
          example:
            puzzle: counting
            input:
              'n': 10
              target: 100
              reverse_on: [7]
              skip_on: [11]
              reverse_on_digit: []
              skip_on_digit: []
              skip_seats: 1
              base: 1
              start: 1
              direction: clockwise
            answer: { seat: 1, direction: clockwise, displacement: 0 }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
    Clock:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/ClockReply' }
          example:
            puzzle: clock
            input: { values: [1, 3, 3, 2, 1, 3], base: 1, count: true, hint: false, repairs: false }
            answer: { solvable: true, path: [1, 2, 5, 4, 6, 3], count: 1 }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
    Inverse:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/InverseReply' }
          example:
            puzzle: josephus
            input: { 'n': 6, base: 1, start: 1, direction: clockwise, min_k: 1, save: [1, 2, 3] }
            answer: { found: true, k: 5 }
        text/plain: { schema: { type: string } }
    Generate:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/GenerateReply' }
          example:
            puzzle: clock
            input: { 'n': 8, seed: 1, unique: true, base: 1 }
            answer: { values: [3, 3, 2, 3, 4, 3, 3, 4], path: [8, 4, 7, 2, 5, 1, 6, 3] }
        text/plain: { schema: { type: string } }
    Roster:
      description: The people.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/RosterReply' }
          example:
            puzzle: roster
            input: { names: [Ada, Bo, Cy], base: 1 }
            answer: { names: [Ada, Bo, Cy] }
        text/plain: { schema: { type: string } }
    Line:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/LineReply' }
          example:
            puzzle: line
            input: { 'n': 9, k: 2, first_leaves: true, alternate: true, keep: 1, finish_pass: false, base: 1 }
            answer: { survivor: 6, survivors: [6] }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
    Table:
      description: The answer.
      headers: { Rondo-Warning: { $ref: '#/components/headers/Warning' } }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/TableReply' }
          example:
            puzzle: josephus
            input: { 'n': [5, 6, 7], k: [2], base: 1 }
            answer: { survivors: [[3], [5], [7]] }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
    NotModified:
      description: The reply still has the ETag given in `If-None-Match`.
    BadRequest:
      description: '`malformed_request`, `missing_parameter`, `unknown_parameter` or `invalid_parameter`.'
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: urn:rondo:invalid_parameter
            title: Invalid parameter
            status: 400
            detail: n must be at least 1, but is 0.
            code: invalid_parameter
            parameter: 'n'
    TooLarge:
      description: '`body_too_large`.'
      content: { application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } } }
    Encoded:
      description: '`unsupported_encoding`: the body has a `Content-Encoding`.'
      content: { application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } } }
    TooMuch:
      description: '`limit_exceeded`, `too_much_work` or `timed_out`. Trying again will not help.'
      content: { application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } } }
    Unavailable:
      description: '`overloaded` or `shutting_down`. Try again.'
      headers:
        Retry-After: { description: Seconds to wait., schema: { type: integer } }
      content: { application/problem+json: { schema: { $ref: '#/components/schemas/Problem' } } }

  schemas:
    # ---- How parameters may be written ----
    #
    # Swagger UI shapes these. It cannot send a required parameter whose `type` is a list, so they use
    # `anyOf`, whose first entry chooses the kind of field. It fills every field of a form, so their
    # `examples` give it a blank, which rondo reads as "not given".

    IntegerInput:
      description: >-
        Read exactly, up to 1,000 digits: `41`, `"41"`, `41.0`, `1e18`, and in a string `10^9+7`,
        `5*10**6`, `1_000` or, outside lists, `1,000,000`.
      anyOf: [{ type: string }, { type: integer }]
      minimum: 0
      examples: ['']
    ListInput:
      description: >-
        An array, a single value, a repeated key, or a string with commas, semicolons, spaces or line
        breaks. `1..7` stands for both ends and all between. `none` is the empty list.
      anyOf: [{ type: string }, { type: integer }, { type: array, items: { $ref: '#/components/schemas/IntegerInput' } }]
      examples: ['']
    SignedListInput:
      description: As `ListInput`, but an entry may be negative.
      anyOf: [{ type: string }, { type: integer }, { type: array, items: { type: [integer, string] } }]
      examples: ['']
    ListAsText:
      description: >-
        A list in a query, as `3,5` or `none`. It is not an array, as clients leave an empty array out of
        a query, and the default would then apply.
      anyOf: [{ type: string }, { type: integer }]
    BooleanInput:
      description: Also `1` or `0`, `yes` or `no`, `on` or `off`. A bare key in the query is true.
      anyOf: [{ type: boolean }, { type: integer }, { type: string }]
      examples: ['']
    Person:
      description: A record of any kind. Only its `name` is read.
      type: object
      required: [name]
      properties: { name: { type: [string, number] } }

    # Generated: the parameters that several routes take, or that have a default
    'N':
      description: How many people. If `names` is given too, they must agree.
      $ref: '#/components/schemas/IntegerInput'
      minimum: 1
    Names:
      description: 'Their names in seat order: a list, or a roster. Each has up to 256 bytes. A roster is one text: lines,
        cells or a table.'
      anyOf:
        - { type: string }
        - type: array
          items: { anyOf: [ { type: [ string, number ] }, { $ref: '#/components/schemas/Person' } ] }
      examples: [ '' ]
      minItems: 1
      maxItems: 100000
    NamesColumn:
      description: 'Where a table has the names: a heading, or a number from 1. Up to four numbers, with commas between
        them, are joined, as in `1,2`.'
      anyOf: [ { type: string }, { type: integer } ]
      examples: [ '' ]
    Without:
      description: People to leave out of names, by name or by seat. These seats are those of `names` as it was read,
        doubtful entries included. Those who stay are numbered afresh, and every other parameter is about them. A name
        may stand for a seat; `seat:5` is always seat 5.
      $ref: '#/components/schemas/ListInput'
      maxItems: 100000
    Doubts:
      description: What to do with entries of a roster that may not be people. `ask` is a 400 that names them. `drop`
        leaves them out, and `keep` seats them.
      type: string
      enum: [ ask, drop, keep ]
      default: ask
    Shuffle:
      description: Seat the people in a random order. It needs `names`, and comes after `without`. A name in another
        parameter still means that person. The echo has them as seated.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    Seed:
      description: Shuffle by this seed, which always gives the same seating. One that is drawn is below 2^53. The answer has it.
      $ref: '#/components/schemas/IntegerInput'
      maximum: 18446744073709551615
    K: { description: Every k-th leaves., $ref: '#/components/schemas/IntegerInput', minimum: 1 }
    Rhyme:
      description: 'A text to count with: k is the number of its words. Instead of `k`. Words stand between spaces, and
        have a letter or a digit.'
      type: string
      examples: [ '' ]
    KCycle:
      description: Steps used in turn, and repeated. Instead of `k`.
      $ref: '#/components/schemas/ListInput'
      items: { minimum: 1 }
      minItems: 1
      maxItems: 100000
    Base:
      description: The number of the first seat, 0 or 1.
      $ref: '#/components/schemas/IntegerInput'
      maximum: 1
      default: 1
      example: ''
    Start:
      description: Who counts one; the first seat by default. A name may stand for a seat; `seat:5` is always seat 5.
      $ref: '#/components/schemas/IntegerInput'
    FirstOut:
      description: Who leaves at once, as turn 1; the neighbour then counts one. Instead of `start`. A name may stand for
        a seat; `seat:5` is always seat 5.
      $ref: '#/components/schemas/IntegerInput'
    StartingDirection:
      description: The way that counting goes at first.
      $ref: '#/components/schemas/Direction'
      default: clockwise
    ReverseEvery:
      description: Turn round whenever so many more have left; 0 is never. `first_out` counts as one.
      $ref: '#/components/schemas/IntegerInput'
      default: 0
      example: ''
    Keep:
      description: Stop when so many are left; 1, or 0 for a plain order. With 0 no survivor is computed.
      $ref: '#/components/schemas/IntegerInput'
      maximum: 100000
    Format:
      description: How to write the reply; plain is the values alone. `csv` is the trace or table alone. `text` is for a
        terminal, and its wording may change. Errors stay JSON.
      type: string
      enum: [ json, text, plain, csv ]
      default: json
    Integers:
      description: In JSON, when integers are strings; safe means beyond 2^53 - 1.
      type: string
      enum: [ safe, number, string ]
      default: safe
    Trace:
      description: Add a row for each turn.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    Order:
      description: List the seat of each turn.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    Offset:
      description: The turns of the trace or order to pass over.
      $ref: '#/components/schemas/IntegerInput'
      default: 0
      example: ''
    Limit:
      description: The most turns to show. By default all; a reply holds up to 10,000,000.
      $ref: '#/components/schemas/IntegerInput'
    Counted:
      description: Add a trace whose rows list the seats that counted. For up to 1,000,000 seats, and 10,000,000 counted
        seats in a reply.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    ReverseOnDigit:
      description: Play turns round after numbers with these digits.
      $ref: '#/components/schemas/ListInput'
      items: { maximum: 9 }
      maxItems: 100
      default: []
      example: ''
    SkipOnDigit:
      description: Play skips after numbers with these digits.
      $ref: '#/components/schemas/ListInput'
      items: { maximum: 9 }
      maxItems: 100
      default: []
      example: ''
    SkipSeats:
      description: How many seats a skip passes over.
      $ref: '#/components/schemas/IntegerInput'
      maximum: 18446744073709551615
      default: 1
      example: ''
    Count:
      description: Count the solutions.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    Hint:
      description: Which seats can be picked now and still win?
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    Repairs:
      description: Which changes of one value make it solvable? Up to 100 seats.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    MinK:
      description: The smallest step to consider.
      $ref: '#/components/schemas/IntegerInput'
      minimum: 1
      default: 1
      example: ''
    FormatWithoutTrace:
      description: How to write the reply; plain is the values alone. `text` is for a terminal, and its wording may
        change. Errors stay JSON.
      type: string
      enum: [ json, text, plain ]
      default: json
    Unique:
      description: Deal a clock with exactly one solution. Up to 100 seats; no such clock has 2, 3, 4, 5 or 7.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    FirstLeaves:
      description: Places 1, k+1, 2k+1... leave instead.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    Alternate:
      description: Every second pass begins at the far end.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    FinishPass:
      description: Stop only at the end of a pass, which may leave fewer.
      $ref: '#/components/schemas/BooleanInput'
      default: false
      example: ''
    BatchFormat:
      description: How to write the reply; plain is a line for each request.
      type: string
      enum: [ json, plain ]
      default: json
    # End of generated.

    # Generated: the requests
    JosephusRequest:
      type: object
      additionalProperties: false
      properties:
        'n': { $ref: '#/components/schemas/N', examples: [ 41 ] }
        names: { $ref: '#/components/schemas/Names' }
        names_column: { $ref: '#/components/schemas/NamesColumn' }
        without: { $ref: '#/components/schemas/Without' }
        doubts: { $ref: '#/components/schemas/Doubts' }
        shuffle: { $ref: '#/components/schemas/Shuffle' }
        seed: { $ref: '#/components/schemas/Seed' }
        k: { $ref: '#/components/schemas/K', examples: [ 3 ] }
        skip:
          description: So many are passed over, so k is one more. Instead of `k`. Echoed as `k`.
          $ref: '#/components/schemas/IntegerInput'
        rhyme: { $ref: '#/components/schemas/Rhyme' }
        k_cycle: { $ref: '#/components/schemas/KCycle' }
        k_sequence:
          description: The steps are the terms of this sequence. Instead of `k`. Up to 1,000,000 seats.
          anyOf:
            - { type: string, enum: [ naturals, squares, cubes, primes ] }
            - { type: string, const: '' }
          examples: [ '' ]
        deal:
          description: 'Cards go under (U) or are dealt (D) by this pattern: UDD. Instead of `k`. Not with `first_out` or
            `reverse_every`.'
          type: string
          examples: [ '' ]
        across:
          description: Each in turn puts out whoever sits across the circle. Instead of `k`. Not with `first_out` or
            `reverse_every`.
          $ref: '#/components/schemas/BooleanInput'
        k_by_seat:
          description: Each seat's step, used when it leaves; negative goes back. It gives `n`. The first turn needs `k`,
            `skip` or `first_out`. Not with `k_cycle`, `k_sequence`, `deal`, `across`, `k_opposite`, `reverse_every`,
            `shuffle` or `seed`.
          $ref: '#/components/schemas/SignedListInput'
          items: { minimum: -9223372036854775807, maximum: 9223372036854775807, not: { const: 0 } }
          minItems: 1
          maxItems: 1000000
        k_opposite:
          description: The step of a second counter, which goes the other way. It begins on the seat before `start`. Not with
            `k_cycle`, `k_sequence`, `deal`, `across`, `first_out` or `reverse_every`.
          $ref: '#/components/schemas/IntegerInput'
          minimum: 1
        base: { $ref: '#/components/schemas/Base' }
        start: { $ref: '#/components/schemas/Start' }
        first_out: { $ref: '#/components/schemas/FirstOut' }
        direction: { $ref: '#/components/schemas/StartingDirection' }
        reverse_every: { $ref: '#/components/schemas/ReverseEvery' }
        keep: { $ref: '#/components/schemas/Keep' }
        at_turn:
          description: Who leaves on each of these turns? The last seat left has turn n, whatever `keep` says.
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1 }
          maxItems: 100000
        of_seat:
          description: When does each of these seats leave? `all` asks for every seat. A name may stand for a seat; `seat:5`
            is always seat 5.
          $ref: '#/components/schemas/ListInput'
          maxItems: 100000
        format: { $ref: '#/components/schemas/Format' }
        integers: { $ref: '#/components/schemas/Integers' }
        trace: { $ref: '#/components/schemas/Trace' }
        order: { $ref: '#/components/schemas/Order' }
        offset: { $ref: '#/components/schemas/Offset' }
        limit: { $ref: '#/components/schemas/Limit' }
        counted: { $ref: '#/components/schemas/Counted' }
    CountingRequest:
      type: object
      additionalProperties: false
      properties:
        'n': { $ref: '#/components/schemas/N', examples: [ 10 ] }
        names: { $ref: '#/components/schemas/Names' }
        names_column: { $ref: '#/components/schemas/NamesColumn' }
        without: { $ref: '#/components/schemas/Without' }
        doubts: { $ref: '#/components/schemas/Doubts' }
        shuffle: { $ref: '#/components/schemas/Shuffle' }
        seed: { $ref: '#/components/schemas/Seed' }
        target:
          description: The number to count to.
          $ref: '#/components/schemas/IntegerInput'
          minimum: 1
          examples: [ 100 ]
        spoken:
          description: Stop when so many numbers were spoken, not clapped. Instead of `target`. Echoed as `target`.
          $ref: '#/components/schemas/IntegerInput'
          minimum: 1
        reverse_on:
          description: Play turns round after multiples of these; 7 if no rule is on. Any reverse, skip or clap rule replaces
            both 7 and 11. A blank is `none`.
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1, maximum: 18446744073709551615 }
          maxItems: 100
          examples: [ '7' ]
        skip_on:
          description: Play skips after multiples of these; 11 if no rule is on. Any reverse, skip or clap rule replaces both
            7 and 11. A blank is `none`.
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1, maximum: 18446744073709551615 }
          maxItems: 100
          examples: [ '11' ]
        reverse_on_digit: { $ref: '#/components/schemas/ReverseOnDigit' }
        skip_on_digit: { $ref: '#/components/schemas/SkipOnDigit' }
        skip_seats: { $ref: '#/components/schemas/SkipSeats' }
        clap_on:
          description: Multiples of these are clapped instead of spoken.
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1, maximum: 18446744073709551615 }
          maxItems: 100
        clap_on_digit:
          description: Numbers with these digits are clapped too.
          $ref: '#/components/schemas/ListInput'
          items: { maximum: 9 }
          maxItems: 100
        base: { $ref: '#/components/schemas/Base' }
        start:
          description: Who says 1; the first seat by default. A name may stand for a seat; `seat:5` is always seat 5.
          $ref: '#/components/schemas/Start'
        direction: { $ref: '#/components/schemas/StartingDirection' }
        format: { $ref: '#/components/schemas/Format' }
        integers: { $ref: '#/components/schemas/Integers' }
        trace: { $ref: '#/components/schemas/Trace' }
        order: { $ref: '#/components/schemas/Order' }
        offset: { $ref: '#/components/schemas/Offset' }
        limit: { $ref: '#/components/schemas/Limit' }
    ClockRequest:
      allOf: [ { $ref: '#/components/schemas/ClockParameters' } ]
      required: [ values ]
      properties:
        values:
          description: The number on each seat, clockwise from the top. A lone run of digits is one digit per seat, and so are
            groups of digits that the game could deal.
          $ref: '#/components/schemas/ListInput'
          minItems: 1
          maxItems: 1000000
          examples: [ '1,3,3,2,1,3' ]
    ClockParameters:
      type: object
      additionalProperties: false
      properties:
        values:
          description: The number on each seat, clockwise from the top. A lone run of digits is one digit per seat, and so are
            groups of digits that the game could deal.
          $ref: '#/components/schemas/ListInput'
          minItems: 1
          maxItems: 1000000
          examples: [ '1,3,3,2,1,3' ]
        base: { $ref: '#/components/schemas/Base' }
        played:
          description: The seats picked so far, in order. Up to 13 seats, a seat may be the time that `format=text` gives it.
          $ref: '#/components/schemas/ListInput'
          maxItems: 1000000
        start:
          description: 'The first seat to pick: its number, or a time such as 4:30. Instead of `played`. Up to 13 seats, a
            seat may be the time that `format=text` gives it.'
          $ref: '#/components/schemas/Start'
        solutions:
          description: List up to so many solutions. Or `all`, up to 10,000,000 seats in all.
          $ref: '#/components/schemas/IntegerInput'
          maximum: 100000
        count: { $ref: '#/components/schemas/Count', examples: [ true ] }
        hint: { $ref: '#/components/schemas/Hint' }
        repairs: { $ref: '#/components/schemas/Repairs' }
        unknown:
          description: Seats whose values cannot be read; or write ? for them. The clock may have up to 100 seats.
          $ref: '#/components/schemas/ListInput'
          maxItems: 3
        format: { $ref: '#/components/schemas/Format' }
        integers: { $ref: '#/components/schemas/Integers' }
        trace: { $ref: '#/components/schemas/Trace' }
        order: { $ref: '#/components/schemas/Order' }
        offset: { $ref: '#/components/schemas/Offset' }
        limit: { $ref: '#/components/schemas/Limit' }
    InverseRequest:
      type: object
      additionalProperties: false
      properties:
        'n': { $ref: '#/components/schemas/N', examples: [ 6 ] }
        names: { $ref: '#/components/schemas/Names' }
        names_column: { $ref: '#/components/schemas/NamesColumn' }
        without: { $ref: '#/components/schemas/Without' }
        doubts: { $ref: '#/components/schemas/Doubts' }
        shuffle: { $ref: '#/components/schemas/Shuffle' }
        seed: { $ref: '#/components/schemas/Seed' }
        base: { $ref: '#/components/schemas/Base' }
        start: { $ref: '#/components/schemas/Start' }
        first_out: { $ref: '#/components/schemas/FirstOut' }
        direction: { $ref: '#/components/schemas/StartingDirection' }
        min_k: { $ref: '#/components/schemas/MinK' }
        k:
          description: 'The step, if it is known: then the start is found. Not with `start`, `first_out` or `min_k`.'
          $ref: '#/components/schemas/K'
        rhyme:
          description: 'A text to count with: k is the number of its words. Instead of `k`. Words stand between spaces, and
            have a letter or a digit. Not with `start`, `first_out` or `min_k`.'
          $ref: '#/components/schemas/Rhyme'
        save:
          description: The seats that must be the last ones left. A name may stand for a seat; `seat:5` is always seat 5.
          $ref: '#/components/schemas/ListInput'
          minItems: 1
          maxItems: 100000
          examples: [ '1,2,3' ]
        sequence:
          description: The seats that must leave first, in this order. Instead of `save`. `first_out` is included. A name may
            stand for a seat; `seat:5` is always seat 5.
          $ref: '#/components/schemas/ListInput'
          minItems: 1
          maxItems: 100000
        format: { $ref: '#/components/schemas/FormatWithoutTrace' }
        integers: { $ref: '#/components/schemas/Integers' }
    GenerateRequest:
      allOf: [ { $ref: '#/components/schemas/GenerateParameters' } ]
      required: [ 'n' ]
      properties:
        'n':
          description: How many seats.
          $ref: '#/components/schemas/IntegerInput'
          minimum: 2
          maximum: 1000000
          examples: [ 8 ]
    GenerateParameters:
      type: object
      additionalProperties: false
      properties:
        'n':
          description: How many seats.
          $ref: '#/components/schemas/IntegerInput'
          minimum: 2
          maximum: 1000000
          examples: [ 8 ]
        seed:
          description: The same seed deals the same clock; random by default. One that is drawn is below 2^53, and is echoed.
          $ref: '#/components/schemas/Seed'
          examples: [ 1 ]
        unique: { $ref: '#/components/schemas/Unique', examples: [ true ] }
        base: { $ref: '#/components/schemas/Base' }
        format: { $ref: '#/components/schemas/FormatWithoutTrace' }
        integers: { $ref: '#/components/schemas/Integers' }
    TableRequest:
      allOf: [ { $ref: '#/components/schemas/TableParameters' } ]
      required: [ 'n', k ]
      properties:
        'n':
          description: 'How many people, for each row: 1..100.'
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1 }
          minItems: 1
          maxItems: 1000000
          examples: [ 5..7 ]
        k:
          description: 'The step, for each column: 2..10.'
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1 }
          minItems: 1
          maxItems: 1000000
          examples: [ 2 ]
    TableParameters:
      type: object
      additionalProperties: false
      properties:
        'n':
          description: 'How many people, for each row: 1..100.'
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1 }
          minItems: 1
          maxItems: 1000000
          examples: [ 5..7 ]
        k:
          description: 'The step, for each column: 2..10.'
          $ref: '#/components/schemas/ListInput'
          items: { minimum: 1 }
          minItems: 1
          maxItems: 1000000
          examples: [ 2 ]
        base: { $ref: '#/components/schemas/Base' }
        format: { $ref: '#/components/schemas/Format' }
        integers: { $ref: '#/components/schemas/Integers' }
    LineRequest:
      type: object
      additionalProperties: false
      properties:
        'n': { $ref: '#/components/schemas/N', examples: [ 9 ] }
        names: { $ref: '#/components/schemas/Names' }
        names_column: { $ref: '#/components/schemas/NamesColumn' }
        without: { $ref: '#/components/schemas/Without' }
        doubts: { $ref: '#/components/schemas/Doubts' }
        shuffle: { $ref: '#/components/schemas/Shuffle' }
        seed: { $ref: '#/components/schemas/Seed' }
        k:
          description: In each pass, places k, 2k, 3k... leave.
          $ref: '#/components/schemas/K'
          examples: [ 2 ]
        k_cycle:
          description: A step for each pass, and repeated. Instead of `k`.
          $ref: '#/components/schemas/KCycle'
        first_leaves: { $ref: '#/components/schemas/FirstLeaves', examples: [ true ] }
        alternate: { $ref: '#/components/schemas/Alternate', examples: [ true ] }
        keep:
          description: Stop as soon as so many are left; 1, or 0 for a plain order. With 0 no survivor is computed.
          $ref: '#/components/schemas/Keep'
        finish_pass: { $ref: '#/components/schemas/FinishPass' }
        passes:
          description: Stop after so many passes.
          $ref: '#/components/schemas/IntegerInput'
          minimum: 1
        base: { $ref: '#/components/schemas/Base' }
        format: { $ref: '#/components/schemas/Format' }
        integers: { $ref: '#/components/schemas/Integers' }
        trace: { $ref: '#/components/schemas/Trace' }
        order: { $ref: '#/components/schemas/Order' }
        offset: { $ref: '#/components/schemas/Offset' }
        limit: { $ref: '#/components/schemas/Limit' }
    RosterRequest:
      allOf: [ { $ref: '#/components/schemas/RosterParameters' } ]
      required: [ names ]
      properties: { names: { $ref: '#/components/schemas/Names', examples: [ 'Ada, Bo and Cy' ] } }
    RosterParameters:
      type: object
      additionalProperties: false
      properties:
        names: { $ref: '#/components/schemas/Names', examples: [ 'Ada, Bo and Cy' ] }
        names_column: { $ref: '#/components/schemas/NamesColumn' }
        without: { $ref: '#/components/schemas/Without' }
        doubts: { $ref: '#/components/schemas/Doubts' }
        base: { $ref: '#/components/schemas/Base', examples: [ 1 ] }
        format: { $ref: '#/components/schemas/FormatWithoutTrace' }
        integers: { $ref: '#/components/schemas/Integers' }
    BatchRequest:
      type: object
      additionalProperties: false
      required: [ path, requests ]
      properties:
        path: { description: The route that every request goes to. }
        requests: { description: The parameters of each request., maxItems: 100000 }
        defaults: { description: Parameters for each request that gives no others in their place. }
        format: { $ref: '#/components/schemas/BatchFormat' }
        integers: { $ref: '#/components/schemas/Integers' }
      oneOf:
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /solve/josephus }
            requests: { type: array, items: { $ref: '#/components/schemas/JosephusRequest' } }
            defaults: { $ref: '#/components/schemas/JosephusRequest' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /solve/counting }
            requests: { type: array, items: { $ref: '#/components/schemas/CountingRequest' } }
            defaults: { $ref: '#/components/schemas/CountingRequest' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /solve/clock }
            requests: { type: array, items: { $ref: '#/components/schemas/ClockParameters' } }
            defaults: { $ref: '#/components/schemas/ClockParameters' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /inverse/josephus }
            requests: { type: array, items: { $ref: '#/components/schemas/InverseRequest' } }
            defaults: { $ref: '#/components/schemas/InverseRequest' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /generate/clock }
            requests: { type: array, items: { $ref: '#/components/schemas/GenerateParameters' } }
            defaults: { $ref: '#/components/schemas/GenerateParameters' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /table/josephus }
            requests: { type: array, items: { $ref: '#/components/schemas/TableParameters' } }
            defaults: { $ref: '#/components/schemas/TableParameters' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /solve/line }
            requests: { type: array, items: { $ref: '#/components/schemas/LineRequest' } }
            defaults: { $ref: '#/components/schemas/LineRequest' }
        - required: [ path, requests ]
          properties:
            path: { type: string, const: /read/roster }
            requests: { type: array, items: { $ref: '#/components/schemas/RosterParameters' } }
            defaults: { $ref: '#/components/schemas/RosterParameters' }
    # End of generated.

    # Generated: the echoes, each of which can be posted back
    JosephusEcho:
      type: object
      additionalProperties: false
      required: [ 'n', base, direction, reverse_every, keep ]
      properties:
        'n': { $ref: '#/components/schemas/Integer' }
        names: { $ref: '#/components/schemas/NameList' }
        names_column: { type: string }
        k: { $ref: '#/components/schemas/Integer' }
        rhyme: { type: string }
        k_cycle: { $ref: '#/components/schemas/IntegerList' }
        k_sequence: { type: string, enum: [ naturals, squares, cubes, primes ] }
        deal: { type: string }
        across: { type: boolean }
        k_by_seat: { $ref: '#/components/schemas/IntegerList' }
        k_opposite: { $ref: '#/components/schemas/Integer' }
        base: { $ref: '#/components/schemas/Integer' }
        start: { $ref: '#/components/schemas/EchoedSeat' }
        first_out: { $ref: '#/components/schemas/EchoedSeat' }
        direction: { $ref: '#/components/schemas/Direction' }
        reverse_every: { $ref: '#/components/schemas/Integer' }
        keep: { $ref: '#/components/schemas/Integer' }
        at_turn: { $ref: '#/components/schemas/IntegerList' }
        of_seat:
          anyOf:
            - { type: array, items: { $ref: '#/components/schemas/EchoedSeat' } }
            - { type: string, const: all }
    CountingEcho:
      type: object
      additionalProperties: false
      required:
        - 'n'
        - target
        - reverse_on
        - skip_on
        - reverse_on_digit
        - skip_on_digit
        - skip_seats
        - base
        - start
        - direction
      properties:
        'n': { $ref: '#/components/schemas/Integer' }
        names: { $ref: '#/components/schemas/NameList' }
        names_column: { type: string }
        target: { $ref: '#/components/schemas/Integer' }
        reverse_on: { $ref: '#/components/schemas/IntegerList' }
        skip_on: { $ref: '#/components/schemas/IntegerList' }
        reverse_on_digit: { $ref: '#/components/schemas/IntegerList' }
        skip_on_digit: { $ref: '#/components/schemas/IntegerList' }
        skip_seats: { $ref: '#/components/schemas/Integer' }
        clap_on: { $ref: '#/components/schemas/IntegerList' }
        clap_on_digit: { $ref: '#/components/schemas/IntegerList' }
        base: { $ref: '#/components/schemas/Integer' }
        start: { $ref: '#/components/schemas/EchoedSeat' }
        direction: { $ref: '#/components/schemas/Direction' }
    ClockEcho:
      type: object
      additionalProperties: false
      required: [ values, base, count, hint, repairs ]
      properties:
        values: { $ref: '#/components/schemas/IntegerList' }
        base: { $ref: '#/components/schemas/Integer' }
        played: { $ref: '#/components/schemas/IntegerList' }
        start: { $ref: '#/components/schemas/Integer' }
        solutions: { anyOf: [ { $ref: '#/components/schemas/Integer' }, { type: string, const: all } ] }
        count: { type: boolean }
        hint: { type: boolean }
        repairs: { type: boolean }
        unknown: { $ref: '#/components/schemas/IntegerList' }
    InverseEcho:
      type: object
      additionalProperties: false
      required: [ 'n', base, direction ]
      properties:
        'n': { $ref: '#/components/schemas/Integer' }
        names: { $ref: '#/components/schemas/NameList' }
        names_column: { type: string }
        base: { $ref: '#/components/schemas/Integer' }
        start: { $ref: '#/components/schemas/EchoedSeat' }
        first_out: { $ref: '#/components/schemas/EchoedSeat' }
        direction: { $ref: '#/components/schemas/Direction' }
        min_k: { $ref: '#/components/schemas/Integer' }
        k: { $ref: '#/components/schemas/Integer' }
        rhyme: { type: string }
        save: { type: array, items: { $ref: '#/components/schemas/EchoedSeat' } }
        sequence: { type: array, items: { $ref: '#/components/schemas/EchoedSeat' } }
    GenerateEcho:
      type: object
      additionalProperties: false
      required: [ 'n', seed, unique, base ]
      properties:
        'n': { $ref: '#/components/schemas/Integer' }
        seed: { $ref: '#/components/schemas/Integer' }
        unique: { type: boolean }
        base: { $ref: '#/components/schemas/Integer' }
    TableEcho:
      type: object
      additionalProperties: false
      required: [ 'n', k, base ]
      properties:
        'n': { $ref: '#/components/schemas/IntegerList' }
        k: { $ref: '#/components/schemas/IntegerList' }
        base: { $ref: '#/components/schemas/Integer' }
    LineEcho:
      type: object
      additionalProperties: false
      required: [ 'n', first_leaves, alternate, keep, finish_pass, base ]
      properties:
        'n': { $ref: '#/components/schemas/Integer' }
        names: { $ref: '#/components/schemas/NameList' }
        names_column: { type: string }
        k: { $ref: '#/components/schemas/Integer' }
        k_cycle: { $ref: '#/components/schemas/IntegerList' }
        first_leaves: { type: boolean }
        alternate: { type: boolean }
        keep: { $ref: '#/components/schemas/Integer' }
        finish_pass: { type: boolean }
        passes: { $ref: '#/components/schemas/Integer' }
        base: { $ref: '#/components/schemas/Integer' }
    RosterEcho:
      type: object
      additionalProperties: false
      required: [ names, base ]
      properties:
        names: { $ref: '#/components/schemas/NameList' }
        names_column: { type: string }
        base: { $ref: '#/components/schemas/Integer' }
    # End of generated.

    # ---- Parts of replies ----

    Integer:
      description: A number or a decimal string, as `integers` asks.
      type: [integer, string]
      pattern: ^-?(0|[1-9][0-9]*)$
    EchoedSeat:
      description: With `integers=string`, it is written as `seat:5` if some people have other seats' numbers for names.
      anyOf: [{ $ref: '#/components/schemas/Integer' }, { type: string, pattern: '^seat:[0-9]+$' }]
    IntegerList: { type: array, items: { $ref: '#/components/schemas/Integer' } }
    Path:
      description: Every seat in the order picked, or null when there is no such order.
      type: [array, 'null']
      items: { $ref: '#/components/schemas/Integer' }
    NameList: { type: array, items: { type: string } }
    Direction: { type: string, enum: [clockwise, counterclockwise] }
    Name: { type: string, description: Present when the request has `names`. }
    Warnings:
      description: Remarks that leave the answer right, such as what was passed over or had no effect.
      type: array
      items: { type: string }
    Offers:
      description: The readings of a request that has several, the likeliest first. To take one, ask again with `parameter` set to `value`.
      type: array
      items:
        type: object
        additionalProperties: false
        required: [parameter, value, label]
        properties:
          parameter: { type: string }
          value: { type: string }
          label: { type: string, description: What a button would say. }
    Window:
      description: Which rows of the trace or order this reply holds.
      type: object
      additionalProperties: false
      required: [offset, count, total]
      properties:
        offset: { $ref: '#/components/schemas/Integer' }
        count: { $ref: '#/components/schemas/Integer' }
        total: { $ref: '#/components/schemas/Integer' }
    TurnAndSeat:
      type: object
      additionalProperties: false
      required: [turn, seat]
      properties:
        turn: { $ref: '#/components/schemas/Integer' }
        seat: { $ref: '#/components/schemas/Integer' }
        name: { $ref: '#/components/schemas/Name' }
    JosephusRow:
      description: >-
        `from` counted one, and the count went `direction` up to `k`, which fell on `seat`. With `k_opposite`,
        the second counter's count includes the seat that the first has just chosen.
      type: object
      additionalProperties: false
      required: [turn, seat, from, k, direction, remaining]
      properties:
        turn: { $ref: '#/components/schemas/Integer' }
        seat: { $ref: '#/components/schemas/Integer' }
        name: { $ref: '#/components/schemas/Name' }
        from: { $ref: '#/components/schemas/Integer' }
        k: { $ref: '#/components/schemas/Integer' }
        direction: { $ref: '#/components/schemas/Direction' }
        remaining: { $ref: '#/components/schemas/Integer' }
        round:
          description: With `counted` and `k_opposite`. The two counters of a round count in the same circle.
          $ref: '#/components/schemas/Integer'
        counted:
          description: >-
            With `counted`, the seats in the order in which they count, each once. Whoever says i is
            `counted[(i - 1) mod length]`.
          type: array
          minItems: 1
          items: { $ref: '#/components/schemas/Integer' }
    LineRow:
      description: '`seat` left in `pass`, whose step was `k`.'
      type: object
      additionalProperties: false
      required: [turn, seat, pass, k, remaining]
      properties:
        turn: { $ref: '#/components/schemas/Integer' }
        seat: { $ref: '#/components/schemas/Integer' }
        name: { $ref: '#/components/schemas/Name' }
        pass: { $ref: '#/components/schemas/Integer' }
        k: { $ref: '#/components/schemas/Integer' }
        remaining: { $ref: '#/components/schemas/Integer' }
    CountingRow:
      description: Play reached `seat` going `direction`, and it said the number `turn`.
      type: object
      additionalProperties: false
      required: [turn, seat, direction, reverses, skips]
      properties:
        turn: { $ref: '#/components/schemas/Integer' }
        seat: { $ref: '#/components/schemas/Integer' }
        name: { $ref: '#/components/schemas/Name' }
        direction: { $ref: '#/components/schemas/Direction' }
        reverses: { type: boolean }
        skips: { type: boolean }
        claps: { type: boolean, description: Present when there is a clap rule. }
    ClockRow:
      description: '`hand` led to `seat`; `left` and `right` are where the hands point afterwards.'
      type: object
      additionalProperties: false
      required: [turn, seat, value, hand, left, right]
      properties:
        turn: { $ref: '#/components/schemas/Integer' }
        seat: { $ref: '#/components/schemas/Integer' }
        value: { $ref: '#/components/schemas/Integer' }
        hand: { type: [string, 'null'], enum: [left, right, both, null] }
        left: { $ref: '#/components/schemas/Integer' }
        right: { $ref: '#/components/schemas/Integer' }
    Repair:
      type: object
      additionalProperties: false
      required: [seat, value]
      properties:
        seat: { $ref: '#/components/schemas/Integer' }
        value: { $ref: '#/components/schemas/Integer' }
    Reason:
      description: |
        - `dead_end`: both hands are on cleared `seats`.
        - `unreachable`: no other seat points to any of `seats`, two or more.
        - `bottleneck`: only the seats in `from` point into `seats`, and they are at least two fewer.
        - `split`: no hand leads into or out of `seats`.
        - `exhausted`: search ruled out the rest.

        After a pick, only uncleared seats and the last one picked still point, and being one short is enough.
      type: object
      additionalProperties: false
      required: [code, detail]
      properties:
        code: { type: string, enum: [dead_end, unreachable, bottleneck, split, exhausted] }
        detail: { type: string }
        seats: { $ref: '#/components/schemas/IntegerList' }
        from: { $ref: '#/components/schemas/IntegerList' }

    # ---- Replies ----

    JosephusReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: josephus }
        input: { $ref: '#/components/schemas/JosephusEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [survivors]
          properties:
            survivor: { $ref: '#/components/schemas/Integer', description: 'Present when there is exactly one.' }
            survivors: { $ref: '#/components/schemas/IntegerList', description: 'Ascending.' }
            survivor_names: { type: array, items: { $ref: '#/components/schemas/Name' } }
            at_turn: { type: array, items: { $ref: '#/components/schemas/TurnAndSeat' } }
            of_seat: { type: array, items: { $ref: '#/components/schemas/TurnAndSeat' } }
            seed: { $ref: '#/components/schemas/Integer', description: 'The seed of the shuffle, if there was one.' }
        warnings: { $ref: '#/components/schemas/Warnings' }
        window: { $ref: '#/components/schemas/Window' }
        order: { $ref: '#/components/schemas/IntegerList' }
        trace: { type: array, items: { $ref: '#/components/schemas/JosephusRow' } }

    CountingReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: counting }
        input: { $ref: '#/components/schemas/CountingEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [seat, direction, displacement]
          properties:
            seat: { $ref: '#/components/schemas/Integer' }
            name: { $ref: '#/components/schemas/Name' }
            direction: { $ref: '#/components/schemas/Direction' }
            displacement: { $ref: '#/components/schemas/Integer', description: 'Net seats travelled, clockwise positive, not reduced modulo n.' }
            claps: { $ref: '#/components/schemas/IntegerList', description: 'How often each seat clapped, when there is a clap rule.' }
            seed: { $ref: '#/components/schemas/Integer', description: 'The seed of the shuffle, if there was one.' }
        warnings: { $ref: '#/components/schemas/Warnings' }
        window: { $ref: '#/components/schemas/Window' }
        order: { $ref: '#/components/schemas/IntegerList' }
        trace: { type: array, items: { $ref: '#/components/schemas/CountingRow' } }

    ClockReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: clock }
        input: { $ref: '#/components/schemas/ClockEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [solvable, path]
          properties:
            solvable: { type: boolean }
            path: { $ref: '#/components/schemas/Path' }
            restart_path: { $ref: '#/components/schemas/Path', description: 'A solution from scratch, when `played` leads nowhere.' }
            reason: { $ref: '#/components/schemas/Reason' }
            solutions: { type: array, items: { $ref: '#/components/schemas/IntegerList' } }
            complete: { type: boolean, description: 'No more exist, and `solutions` is in lexicographic order.' }
            count: { $ref: '#/components/schemas/Integer' }
            next: { $ref: '#/components/schemas/IntegerList', description: 'The answer to `hint`, ascending.' }
            repairs: { type: array, items: { $ref: '#/components/schemas/Repair' } }
            fills:
              description: Every list of values for the `unknown` seats that makes the clock solvable.
              type: array
              items: { $ref: '#/components/schemas/IntegerList' }
            suits:
              description: The fills for which `path` is safe up to and including its first unknown seat. `input` holds the first.
              type: array
              items: { $ref: '#/components/schemas/IntegerList' }
        warnings: { $ref: '#/components/schemas/Warnings' }
        window: { $ref: '#/components/schemas/Window' }
        order: { $ref: '#/components/schemas/IntegerList' }
        trace: { type: array, items: { $ref: '#/components/schemas/ClockRow' } }

    InverseReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: josephus }
        input: { $ref: '#/components/schemas/InverseEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [found]
          minProperties: 2
          properties:
            found: { type: boolean }
            k:
              description: The smallest step that gives the outcome. Present unless the request has `k`.
              oneOf: [{ $ref: '#/components/schemas/Integer' }, { type: 'null' }]
            start:
              description: With `k`, the lowest seat from which counting gives the outcome.
              oneOf: [{ $ref: '#/components/schemas/Integer' }, { type: 'null' }]
            start_name: { $ref: '#/components/schemas/Name' }
            seed: { $ref: '#/components/schemas/Integer', description: 'The seed of the shuffle, if there was one.' }
        warnings: { $ref: '#/components/schemas/Warnings' }

    GenerateReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: clock }
        input: { $ref: '#/components/schemas/GenerateEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [values, path]
          properties:
            values: { $ref: '#/components/schemas/IntegerList' }
            path: { $ref: '#/components/schemas/IntegerList' }
        warnings: { $ref: '#/components/schemas/Warnings' }

    RosterReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: roster }
        input: { $ref: '#/components/schemas/RosterEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [names]
          properties:
            names: { $ref: '#/components/schemas/NameList' }
            columns:
              description: For a table, its headings, or the numbers of its columns if it has no header.
              type: array
              items: { type: [string, integer] }
            names_column:
              description: For a table, the numbers of the columns that were used, in the order joined.
              type: array
              items: { type: integer }
        warnings: { $ref: '#/components/schemas/Warnings' }

    LineReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: line }
        input: { $ref: '#/components/schemas/LineEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [survivors]
          properties:
            survivor: { $ref: '#/components/schemas/Integer', description: 'Present when there is exactly one.' }
            survivors: { $ref: '#/components/schemas/IntegerList', description: 'Ascending.' }
            survivor_names: { type: array, items: { $ref: '#/components/schemas/Name' } }
            seed: { $ref: '#/components/schemas/Integer', description: 'The seed of the shuffle, if there was one.' }
        warnings: { $ref: '#/components/schemas/Warnings' }
        window: { $ref: '#/components/schemas/Window' }
        order: { $ref: '#/components/schemas/IntegerList' }
        trace: { type: array, items: { $ref: '#/components/schemas/LineRow' } }

    TableReply:
      type: object
      additionalProperties: false
      required: [puzzle, input, answer]
      properties:
        puzzle: { type: string, const: josephus }
        input: { $ref: '#/components/schemas/TableEcho' }
        answer:
          type: object
          additionalProperties: false
          required: [survivors]
          properties:
            survivors:
              description: A row for each n, with an entry for each k.
              type: array
              items: { $ref: '#/components/schemas/IntegerList' }
        warnings: { $ref: '#/components/schemas/Warnings' }

    BatchReply:
      description: For each request, in order, its reply or its problem. `path` tells which kind of reply.
      oneOf:
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /solve/josephus }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/JosephusReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /solve/counting }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/CountingReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /solve/clock }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/ClockReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /inverse/josephus }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/InverseReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /generate/clock }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/GenerateReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /table/josephus }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/TableReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /solve/line }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/LineReply' }, { $ref: '#/components/schemas/Problem' }] }
        - type: object
          additionalProperties: false
          required: [path, results]
          properties:
            path: { type: string, const: /read/roster }
            results:
              type: array
              items: { oneOf: [{ $ref: '#/components/schemas/RosterReply' }, { $ref: '#/components/schemas/Problem' }] }

    Problem:
      description: An error, as RFC 9457 describes.
      type: object
      additionalProperties: false
      required: [type, title, status, detail, code]
      properties:
        type: { type: string, pattern: '^urn:rondo:' }
        title: { type: string }
        status: { type: integer }
        detail: { type: string, description: 'The cause in its first sentence, and then any advice.' }
        code:
          type: string
          enum:
            - malformed_request
            - missing_parameter
            - unknown_parameter
            - invalid_parameter
            - not_found
            - method_not_allowed
            - body_too_large
            - unsupported_encoding
            - limit_exceeded
            - too_much_work
            - timed_out
            - overloaded
            - shutting_down
        parameter: { type: string, description: The one at fault. }
        maximum: { $ref: '#/components/schemas/Integer', description: 'The ceiling that was exceeded.' }
        line: { type: integer, description: Where a malformed request goes wrong. }
        column: { type: integer }
        entry: { $ref: '#/components/schemas/Integer', description: 'The place in its list of the entry at fault, from 1.' }
        value: { type: string, description: 'What that entry was.' }
        request: { $ref: '#/components/schemas/Integer', description: 'The place in a `plain` batch of the request at fault, from 1.' }
        offers: { $ref: '#/components/schemas/Offers' }
