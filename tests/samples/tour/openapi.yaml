openapi: 3.0.3
info: { title: Town Library, version: "1.4" }
paths:
  /api/health:
    get:
      responses:
        "200": { description: The service is up. }
  /api/books:
    get:
      parameters:
        - { name: q, in: query, schema: { type: string } }
      responses:
        "200":
          description: The books whose title or author holds the text.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items: { type: array, items: { $ref: "#/components/schemas/Book" } }
    post:
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } }
      responses:
        "201": { $ref: "#/components/responses/Book" }
        "409": { $ref: "#/components/responses/Refusal" }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/books/{isbn}:
    parameters: [{ $ref: "#/components/parameters/isbn" }]
    get:
      responses:
        "200": { $ref: "#/components/responses/Book" }
        "404": { $ref: "#/components/responses/Refusal" }
    delete:
      responses:
        "200": { $ref: "#/components/responses/Book" }
        "404": { $ref: "#/components/responses/Refusal" }
  /api/books/{isbn}/similar:
    parameters: [{ $ref: "#/components/parameters/isbn" }]
    get:
      responses:
        "200": { description: Titles that a reader of this book may like. }
        "404": { $ref: "#/components/responses/Refusal" }
  /api/books/{isbn}/cover:
    parameters: [{ $ref: "#/components/parameters/isbn" }]
    put:
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [image], properties: { image: { type: string } } }
      responses:
        "200": { description: The cover is stored. }
        "404": { $ref: "#/components/responses/Refusal" }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/isbn/{isbn}:
    parameters: [{ $ref: "#/components/parameters/isbn" }]
    get:
      responses:
        "200": { description: What the ISBN registry knows of the book. }
  /api/members:
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [card, email]
              properties: { card: { type: string }, email: { type: string } }
      responses:
        "201": { description: The new member. }
        "409": { $ref: "#/components/responses/Refusal" }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/members/{card}:
    get:
      parameters:
        - { name: card, in: path, required: true, schema: { type: string } }
      responses:
        "200": { description: The member. }
        "404": { $ref: "#/components/responses/Refusal" }
  /api/loans:
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [isbn, card]
              properties: { isbn: { type: string }, card: { type: string } }
      responses:
        "201": { $ref: "#/components/responses/Loan" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/loans/{id}/renew:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      responses:
        "200": { $ref: "#/components/responses/Loan" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }
  /api/loans/{id}/return:
    parameters: [{ $ref: "#/components/parameters/id" }]
    post:
      responses:
        "200": { $ref: "#/components/responses/Loan" }
        "404": { $ref: "#/components/responses/Refusal" }
        "409": { $ref: "#/components/responses/Refusal" }
  /api/fines/quote:
    get:
      parameters:
        - { name: days, in: query, required: true, schema: { type: integer, minimum: 0 } }
      responses:
        "200":
          description: The fine for a late return.
          content:
            application/json:
              schema:
                type: object
                required: [cents]
                properties: { cents: { type: integer, minimum: 0, maximum: 1000 } }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/payments:
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [card, cents]
              properties: { card: { type: string }, cents: { type: integer } }
      responses:
        "201": { description: The payment gateway took the money. }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/reminders:
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [card], properties: { card: { type: string } } }
      responses:
        "202": { description: The reminder will be sent in the background. }
        "422": { $ref: "#/components/responses/Refusal" }
  /api/reminders/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    get:
      responses:
        "200":
          description: How far the reminder has come.
          content:
            application/json:
              schema: { type: object, properties: { state: { type: string, enum: [queued, sent] } } }
  /api/reports/{name}:
    get:
      parameters:
        - { name: name, in: path, required: true, schema: { type: string } }
      responses:
        "200": { description: The report's rows. }
components:
  parameters:
    isbn: { name: isbn, in: path, required: true, schema: { type: string } }
    id: { name: id, in: path, required: true, schema: { type: integer } }
  schemas:
    Book:
      type: object
      required: [isbn, title, author]
      properties:
        isbn: { type: string }
        title: { type: string }
        author: { type: string }
        copies: { type: integer, minimum: 0 }
  responses:
    Book:
      description: A book.
      content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } }
    Loan:
      description: A loan.
      content:
        application/json:
          schema:
            type: object
            required: [id, isbn, card, due, renewals, state]
            properties:
              id: { type: integer }
              isbn: { type: string }
              card: { type: string }
              due: { type: string, format: date }
              renewals: { type: integer, minimum: 0, maximum: 2 }
              state: { type: string, enum: [open, returned] }
    Refusal:
      description: Why the request was refused.
      content:
        application/json:
          schema: { type: object, required: [error, detail] }
