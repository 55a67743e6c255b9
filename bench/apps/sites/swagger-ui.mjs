// Swagger UI as shipped, in front of a small API that really answers.
import { npm } from "../kit/build.mjs";
import { page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const ok = { 200: { description: "Done" } };
const spec = {
  openapi: "3.0.3",
  info: { title: "Parcel API", version: "2.4.0", description: "Tracks and books **parcels**." },
  components: {
    securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Api-Key" } },
    schemas: {
      Booking: { type: "object", properties: { city: { type: "string", example: "Oslo" }, kilos: { type: "integer", example: 1 } } },
    },
  },
  paths: {
    "/api/parcels/{code}": {
      get: {
        summary: "Track a parcel",
        parameters: [{ name: "code", in: "path", required: true, schema: { type: "string" } }],
        responses: ok,
      },
    },
    "/api/account": { get: { summary: "Show the account", security: [{ key: [] }], responses: ok } },
    "/api/bookings": {
      post: {
        summary: "Book a collection",
        requestBody: { content: { "application/json": { schema: { $ref: "#/components/schemas/Booking" } } } },
        responses: ok,
      },
    },
  },
};

export const start = () =>
  serve({
    files: { "/ui/": npm("swagger-ui-dist") },
    routes: {
      "GET /": () =>
        page(
          "Parcel API",
          `<link rel="stylesheet" href="/ui/swagger-ui.css">`,
          `<div id="ui"></div>
          <script src="/ui/swagger-ui-bundle.js"></script>
          <script>window.onload = () => SwaggerUIBundle({ url: "/openapi.json", dom_id: "#ui", deepLinking: true, validatorUrl: null });</script>`,
        ),
      "GET /openapi.json": () => json(spec),
      "GET /api/parcels/:code": ({ params }) => json({ status: `${params.code} left the Leeds depot` }),
      "GET /api/account": ({ req }) =>
        req.headers["x-api-key"] === "k-4471" ? json({ owner: "Acme Freight Ltd" }) : json({ error: "no key" }, 401),
      "POST /api/bookings": ({ body }) => json({ booked: `${body.kilos} kg from ${body.city}` }),
    },
  });

export const errands = {
  "try out a GET with a parameter": [
    { open: "/" },
    { see: "Tracks and books parcels" },
    { click: "Track a parcel" },
    { click: "Try it out" },
    { fill: { code: "PX-204" } },
    { click: "Execute" },
    { see: "PX-204 left the Leeds depot" },
  ],
  "POST the example body": [
    { open: "/" },
    { click: "Book a collection" },
    { click: "Try it out" },
    { click: "Execute" },
    { see: "1 kg from Oslo" },
  ],
  "authorize, then call": [
    { open: "/" },
    { click: "Authorize" },
    { fill: { Value: "k-4471" } },
    { click: "Apply credentials" },
    { click: "Close" },
    { click: "Show the account" },
    { click: "Try it out" },
    { click: "Execute" },
    { see: "Acme Freight Ltd" },
  ],
};
