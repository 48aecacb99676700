openapi: 3.1.0
info:
  title: Turnfold host contract
  version: '1'
  license: { name: MIT, identifier: MIT }
  description: |
    What a server offers so that marks sync, links open, and notes and forwards arrive.

    Bodies are JSON and times are Unix milliseconds. Both sides ignore fields that they do not know.
    A success is sent only after the change is durable. Access is checked on every request, retries included.
servers:
  - url: http://127.0.0.1:8787
    description: The reference server.
security:
  - { bearer: [], environment: [], account: [] }
  - { cookie: [], environment: [], account: [] }

paths:
  /v1/capabilities:
    get:
      operationId: capabilities
      summary: Who is signed in, what the server offers, and its limits.
      responses:
        '200':
          description: The capabilities.
          content: { application/json: { schema: { $ref: '#/components/schemas/Capabilities' } } }
        default: { $ref: '#/components/responses/Problem' }

  /v1/marks:
    get:
      operationId: readMarks
      summary: The account's marks and tombstones in one thread that changed after a cursor, in order of version.
      x-problems: [not_found, access_revoked, source_deleted, cursor_expired]
      parameters:
        - { name: source, in: query, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: thread, in: query, required: true, schema: { $ref: '#/components/schemas/Id' } }
        - { name: cursor, in: query, schema: { $ref: '#/components/schemas/Cursor' } }
      responses:
        '200':
          description: One page.
          content: { application/json: { schema: { $ref: '#/components/schemas/MarkPage' } } }
        default: { $ref: '#/components/responses/Problem' }

  /v1/marks/add:
    post:
      operationId: addMarks
      summary: Stores marks whose anchors match the server's own copy of the message.
      description: An id that is known, even as a tombstone, changes nothing and gives its present state.
      x-problems: [not_found, access_revoked, source_deleted]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/AddRequest' } } }
      responses:
        '200': { $ref: '#/components/responses/ChangeResults' }
        default: { $ref: '#/components/responses/Problem' }

  /v1/marks/delete:
    post:
      operationId: deleteMarks
      summary: Replaces marks with tombstones, which are kept for good.
      description: |
        An unknown id gets a tombstone too, because its add may still be on its way.
        It needs no access to the thread: an account can always remove its own marks.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/DeleteRequest' } } }
      responses:
        '200': { $ref: '#/components/responses/ChangeResults' }
        default: { $ref: '#/components/responses/Problem' }

  /v1/shares:
    post:
      operationId: createShare
      summary: Gets or creates the account's live link to these messages, at these digests, for this audience.
      description: A withdrawn or expired link is never revived; a new one replaces it. A rejected share leaves no link.
      x-problems: [not_found, forbidden, access_revoked, source_changed, source_deleted, review_rejected]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/ShareRequest' } } }
      responses:
        '200':
          description: The link.
          content: { application/json: { schema: { $ref: '#/components/schemas/Link' } } }
        default: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listShares
      summary: The account's live links, newest first.
      parameters:
        - { name: cursor, in: query, schema: { $ref: '#/components/schemas/Cursor' } }
      responses:
        '200':
          description: One page.
          content: { application/json: { schema: { $ref: '#/components/schemas/LinkPage' } } }
        default: { $ref: '#/components/responses/Problem' }

  /v1/shares/{id}:
    get:
      operationId: openShare
      summary: What a link shows. A link for `anyone` needs no sign-in.
      description: It opens only while its messages exist and the sharer may still share them.
      x-problems: [not_found, forbidden, link_expired, link_withdrawn, link_source_gone]
      security:
        - {}
        - { bearer: [] }
        - { cookie: [] }
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200':
          description: The frozen messages.
          content: { application/json: { schema: { $ref: '#/components/schemas/Share' } } }
        default: { $ref: '#/components/responses/Problem' }
    delete:
      operationId: withdrawShare
      summary: Withdraws one of the account's own links. Doing it twice is harmless.
      x-problems: [not_found]
      parameters:
        - { name: id, in: path, required: true, schema: { $ref: '#/components/schemas/Id' } }
      responses:
        '200': { $ref: '#/components/responses/Created' }
        default: { $ref: '#/components/responses/Problem' }

  /v1/notes:
    post:
      operationId: createNote
      summary: Saves a quote with a note, once per `operationId`.
      x-problems: [not_found, access_revoked, source_changed, source_deleted, operation_conflict]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/NoteRequest' } } }
      responses:
        '200': { $ref: '#/components/responses/Created' }
        default: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listNotes
      summary: The account's notes, newest first, each with the present state of its source.
      parameters:
        - { name: cursor, in: query, schema: { $ref: '#/components/schemas/Cursor' } }
      responses:
        '200':
          description: One page.
          content: { application/json: { schema: { $ref: '#/components/schemas/NotePage' } } }
        default: { $ref: '#/components/responses/Problem' }

  /v1/targets:
    get:
      operationId: listTargets
      summary: The people and groups that the account can forward to.
      parameters:
        - { name: query, in: query, schema: { type: string, maxLength: 1000 } }
        - { name: cursor, in: query, schema: { $ref: '#/components/schemas/Cursor' } }
      responses:
        '200':
          description: One page of those whose name contains the query, ignoring case.
          content: { application/json: { schema: { $ref: '#/components/schemas/TargetPage' } } }
        default: { $ref: '#/components/responses/Problem' }

  /v1/forwards:
    post:
      operationId: createForward
      summary: Delivers messages to one target, once per `operationId`.
      description: It takes the same rights and review as a link. A target outside the team counts as `anyone`.
      x-problems:
        [not_found, forbidden, access_revoked, source_changed, source_deleted, review_rejected, operation_conflict]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: '#/components/schemas/ForwardRequest' } } }
      responses:
        '200': { $ref: '#/components/responses/Created' }
        default: { $ref: '#/components/responses/Problem' }
    get:
      operationId: listForwards
      summary: The forwards that the account has received, newest first.
      parameters:
        - { name: cursor, in: query, schema: { $ref: '#/components/schemas/Cursor' } }
      responses:
        '200':
          description: One page.
          content: { application/json: { schema: { $ref: '#/components/schemas/ForwardPage' } } }
        default: { $ref: '#/components/responses/Problem' }

components:
  securitySchemes:
    bearer: { type: http, scheme: bearer, description: How an account signs in is up to the host. }
    cookie: { type: apiKey, in: cookie, name: session }
    environment:
      type: apiKey
      in: header
      name: Turnfold-Environment
      description: The environment that the request was made for, percent-encoded.
    account:
      type: apiKey
      in: header
      name: Turnfold-Account
      description: |
        The account that the request was made for, percent-encoded. It grants nothing. If it or the environment
        is not the one signed in, the server does nothing and answers `account_mismatch`.

  responses:
    Problem:
      description: |
        A failure. Nothing was changed, unless the status is 5xx. An operation gives the codes in its `x-problems`
        and those in `ProblemCode`'s `x-anywhere`. A 429 or 503 may carry `Retry-After`.
      content: { application/json: { schema: { $ref: '#/components/schemas/Problem' } } }
    Created:
      description: Done. A retry gives the same id.
      content:
        application/json:
          schema: { type: object, required: [id], properties: { id: { $ref: '#/components/schemas/Id' } } }
    ChangeResults:
      description: One result for each change, in the same order.
      content:
        application/json:
          schema:
            type: object
            required: [results]
            properties: { results: { type: array, items: { $ref: '#/components/schemas/ChangeResult' } } }

  schemas:
    Id: { type: string, minLength: 1, maxLength: 512 }
    Cursor: { type: string, minLength: 1, maxLength: 512, description: Opaque. }
    Time: { type: number, minimum: -8640000000000000, maximum: 8640000000000000 }
    Label: { type: string, maxLength: 10000 }
    Comment: { type: string, maxLength: 100000 }
    Digest: { type: string, pattern: '^[0-9a-f]{64}$' }
    Role: { enum: [user, assistant] }
    Audience:
      enum: [team, anyone]
      description: '`team` needs the right to read the thread; `anyone` needs the right to share it outside the team.'
    Provenance:
      enum: [verified, reader-copy]
      description: "`verified` comes from the server's own copy. `reader-copy` is only what a device claimed."
    SourceState:
      enum: [available, changed, deleted, no-access]
      description: What the account would find if it went back to the original now.
    Scope:
      type: object
      description: A thread. The account and the environment are never part of a body.
      required: [source, thread]
      properties:
        source: { $ref: '#/components/schemas/Id' }
        thread: { $ref: '#/components/schemas/Id' }

    ProblemCode:
      enum:
        - invalid_request
        - unauthenticated
        - account_mismatch
        - forbidden
        - access_revoked
        - not_found
        - unsupported
        - source_changed
        - operation_conflict
        - cursor_expired
        - source_deleted
        - link_expired
        - link_withdrawn
        - link_source_gone
        - too_large
        - review_rejected
        - rate_limited
        - unavailable
      x-anywhere:
        [invalid_request, unauthenticated, account_mismatch, unsupported, too_large, rate_limited, unavailable]
      x-status:
        invalid_request: 400
        unauthenticated: 401
        account_mismatch: 401
        forbidden: 403
        access_revoked: 403
        not_found: 404
        unsupported: 404
        source_changed: 409
        operation_conflict: 409
        cursor_expired: 409
        source_deleted: 410
        link_expired: 410
        link_withdrawn: 410
        link_source_gone: 410
        too_large: 413
        review_rejected: 422
        rate_limited: 429
        unavailable: 503
    Problem:
      type: object
      required: [code, message]
      properties:
        code: { $ref: '#/components/schemas/ProblemCode' }
        message: { type: string, description: For developers. }
        reason: { type: string, description: 'Shown to the reader, in the language of `Accept-Language`.' }
        scope:
          $ref: '#/components/schemas/Scope'
          description: With `access_revoked`, the thread that was revoked.

    Capabilities:
      type: object
      required: [environment, account, features, limits]
      properties:
        environment: { type: string }
        account: { type: string }
        features:
          type: array
          description: A call of any other feature answers `unsupported`.
          items: { enum: [marks, notes, shares, forwards] }
        limits:
          type: object
          required: [marksPerBatch, requestBytes]
          properties:
            marksPerBatch: { type: integer, minimum: 1, maximum: 500 }
            requestBytes: { type: integer, minimum: 65536 }

    Anchor:
      type: object
      description: A passage of a message's projection. `turnfold/text` makes and checks it.
      required: [version, projection, start, end, text, prefix, suffix, sourceDigest]
      properties:
        version: { const: 1 }
        projection: { const: arkme-text-v1 }
        start: { type: integer, minimum: 0 }
        end: { type: integer, minimum: 1 }
        text: { type: string, minLength: 1 }
        prefix: { type: string, maxLength: 32 }
        suffix: { type: string, maxLength: 32 }
        sourceDigest: { $ref: '#/components/schemas/Digest' }
        sourceLength: { type: integer, minimum: 1, description: Only on a quote taken mid-stream. }
    AddRequest:
      type: object
      required: [scope, changes]
      properties:
        scope: { $ref: '#/components/schemas/Scope' }
        changes:
          type: array
          minItems: 1
          maxItems: 500
          items:
            type: object
            required: [operationId, id, turnId, itemId, anchor, createdAt]
            properties:
              operationId: { $ref: '#/components/schemas/Id' }
              id: { $ref: '#/components/schemas/Id', description: Made by the device and never reused. }
              turnId: { $ref: '#/components/schemas/Id' }
              itemId: { $ref: '#/components/schemas/Id' }
              anchor: { $ref: '#/components/schemas/Anchor' }
              createdAt: { $ref: '#/components/schemas/Time' }
    DeleteRequest:
      type: object
      required: [scope, changes]
      properties:
        scope: { $ref: '#/components/schemas/Scope' }
        changes:
          type: array
          minItems: 1
          maxItems: 500
          items:
            type: object
            required: [operationId, id, turnId, itemId]
            properties:
              operationId: { $ref: '#/components/schemas/Id' }
              id: { $ref: '#/components/schemas/Id' }
              turnId: { $ref: '#/components/schemas/Id' }
              itemId: { $ref: '#/components/schemas/Id' }
    ChangeResult:
      oneOf:
        - type: object
          description: Stored.
          required: [operationId, state, serverId, version]
          properties:
            operationId: { $ref: '#/components/schemas/Id' }
            state: { enum: [saved, deleted] }
            serverId: { $ref: '#/components/schemas/Id' }
            version: { type: integer, minimum: 1 }
        - type: object
          description: Not stored. The digest is stale, the message is gone, or the anchor contradicts itself.
          required: [operationId, state]
          properties:
            operationId: { $ref: '#/components/schemas/Id' }
            state: { enum: [mismatch, source_deleted, invalid] }
    MarkPage:
      type: object
      required: [marks, cursor, more]
      properties:
        cursor:
          $ref: '#/components/schemas/Cursor'
          description: Where the next read starts. No change may later appear before it.
        more: { type: boolean }
        marks:
          type: array
          items:
            type: object
            required: [id, turnId, itemId, state, serverId, version, createdAt]
            properties:
              id: { $ref: '#/components/schemas/Id' }
              turnId: { $ref: '#/components/schemas/Id' }
              itemId: { $ref: '#/components/schemas/Id' }
              state:
                enum: [saved, mismatch, deleted]
                description: '`mismatch` is a saved mark whose text has since changed or gone.'
              serverId: { $ref: '#/components/schemas/Id' }
              version: { type: integer, minimum: 1, description: Grows with each change in the thread. }
              createdAt: { $ref: '#/components/schemas/Time' }
              anchor: { $ref: '#/components/schemas/Anchor', description: Missing only in a tombstone. }

    ClaimedMessages:
      type: array
      description: |
        Snapshots from the reader's device, each message once. For a thread that the server holds, it reads only the
        ids and the digest, and puts the messages in the thread's order. Any other thread is history from the device,
        which takes a right of its own and stays a `reader-copy`.
      minItems: 1
      maxItems: 1000
      items:
        type: object
        required: [scope, turnId, id, role, author, text, format, digest]
        properties: &snapshot
          scope: { $ref: '#/components/schemas/Scope' }
          turnId: { $ref: '#/components/schemas/Id' }
          id: { $ref: '#/components/schemas/Id' }
          role: { $ref: '#/components/schemas/Role' }
          author: { $ref: '#/components/schemas/Label' }
          sourceName: { $ref: '#/components/schemas/Label' }
          threadTitle: { $ref: '#/components/schemas/Label' }
          time: { $ref: '#/components/schemas/Time' }
          text: { type: string }
          format: { enum: [markdown, plain] }
          digest: { $ref: '#/components/schemas/Digest', description: 'SHA-256 of `JSON.stringify([text, format])`.' }
          cutOff: { const: true }
          omittedAttachments: { type: integer, minimum: 1 }
          provenance: { $ref: '#/components/schemas/Provenance', description: Ignored in a request. }
          state: { $ref: '#/components/schemas/SourceState', description: Only in a received forward. }
    SharedMessages:
      type: array
      description: In a forward, `scope` is the way back, and is left out for a recipient with no access.
      items:
        type: object
        required: [turnId, id, role, author, text, format, digest, provenance]
        properties: *snapshot

    ShareRequest:
      type: object
      required: [operationId, audience, messages]
      properties:
        operationId: { $ref: '#/components/schemas/Id' }
        audience: { $ref: '#/components/schemas/Audience' }
        messages: { $ref: '#/components/schemas/ClaimedMessages' }
    Link:
      type: object
      required: [id, url, audience, createdAt, expiresAt]
      properties:
        id: { type: string, minLength: 22, maxLength: 512, description: At least 128 random bits. }
        url: { type: string, pattern: '^https?://', description: The share page. }
        audience: { $ref: '#/components/schemas/Audience' }
        createdAt: { $ref: '#/components/schemas/Time' }
        expiresAt: { $ref: '#/components/schemas/Time' }
    LinkPage:
      type: object
      required: [entries]
      properties:
        entries: { type: array, items: { $ref: '#/components/schemas/Link' } }
        nextCursor: { $ref: '#/components/schemas/Cursor' }
    Share:
      type: object
      required: [audience, sharedBy, createdAt, expiresAt, messages]
      properties:
        audience: { $ref: '#/components/schemas/Audience' }
        sharedBy: { type: string, description: 'A display name, never an account id.' }
        createdAt: { $ref: '#/components/schemas/Time' }
        expiresAt: { $ref: '#/components/schemas/Time' }
        messages: { $ref: '#/components/schemas/SharedMessages' }

    QuoteSource:
      type: object
      description: For a thread that the server holds, it keeps the ids and supplies the rest itself.
      required: [scope, turnId, itemId]
      properties:
        scope: { $ref: '#/components/schemas/Scope' }
        turnId: { $ref: '#/components/schemas/Id' }
        itemId: { $ref: '#/components/schemas/Id' }
        role: { enum: [user, assistant, reasoning] }
        title: { $ref: '#/components/schemas/Label' }
        sourceName: { $ref: '#/components/schemas/Label' }
        author: { $ref: '#/components/schemas/Label' }
        time: { $ref: '#/components/schemas/Time' }
    NoteRequest:
      type: object
      required: [operationId, note, anchor, source]
      properties:
        operationId: { $ref: '#/components/schemas/Id' }
        note: { $ref: '#/components/schemas/Comment' }
        anchor: { $ref: '#/components/schemas/Anchor' }
        source: { $ref: '#/components/schemas/QuoteSource' }
    NotePage:
      type: object
      required: [entries]
      properties:
        nextCursor: { $ref: '#/components/schemas/Cursor' }
        entries:
          type: array
          items:
            type: object
            description: With `no-access`, the anchor is left out and the source has only its ids.
            required: [id, createdAt, note, state, provenance, source]
            properties:
              id: { $ref: '#/components/schemas/Id' }
              createdAt: { $ref: '#/components/schemas/Time' }
              note: { $ref: '#/components/schemas/Comment' }
              state: { $ref: '#/components/schemas/SourceState' }
              provenance: { $ref: '#/components/schemas/Provenance' }
              anchor: { $ref: '#/components/schemas/Anchor' }
              source: { $ref: '#/components/schemas/QuoteSource' }

    TargetPage:
      type: object
      required: [targets]
      properties:
        nextCursor: { $ref: '#/components/schemas/Cursor' }
        targets:
          type: array
          items:
            type: object
            required: [id, name]
            properties:
              id: { $ref: '#/components/schemas/Id' }
              name: { type: string }
              description: { type: string }
    ForwardRequest:
      type: object
      required: [operationId, targetId, comment, messages]
      properties:
        operationId: { $ref: '#/components/schemas/Id' }
        targetId: { $ref: '#/components/schemas/Id' }
        comment: { $ref: '#/components/schemas/Comment' }
        messages: { $ref: '#/components/schemas/ClaimedMessages' }
    ForwardPage:
      type: object
      required: [entries]
      properties:
        nextCursor: { $ref: '#/components/schemas/Cursor' }
        entries:
          type: array
          items:
            type: object
            required: [id, createdAt, from, to, comment, messages, plainText]
            properties:
              id: { $ref: '#/components/schemas/Id' }
              createdAt: { $ref: '#/components/schemas/Time' }
              from: { type: string, description: The sender's display name. }
              to: { type: string, description: The target's name. }
              comment: { $ref: '#/components/schemas/Comment' }
              messages: { $ref: '#/components/schemas/SharedMessages' }
              plainText: { type: string, description: 'The whole forward, for clients that cannot show `messages`.' }
