// A gym's site on Bootstrap 5. All of its text is in the HTML: only the real style sheet says what shows.
import { npm } from "../kit/build.mjs";
import { escapeHtml, page } from "../kit/html.mjs";
import { redirect, serve } from "../kit/server.mjs";

const head = `<link rel="stylesheet" href="/bootstrap/css/bootstrap.min.css"><script defer src="/bootstrap/js/bootstrap.bundle.min.js"></script>`;
const question = (id, title, answer) => `<div class="accordion-item">
  <h2 class="accordion-header"><button class="accordion-button collapsed" data-bs-toggle="collapse" data-bs-target="#${id}">${title}</button></h2>
  <div id="${id}" class="accordion-collapse collapse" data-bs-parent="#faq"><div class="accordion-body">${answer}</div></div></div>`;

const home = (flash) => `<nav class="navbar navbar-expand-md"><div class="container">
    <button class="navbar-toggler" data-bs-toggle="collapse" data-bs-target="#menu">Phone menu</button>
    <div id="menu" class="collapse navbar-collapse"><ul class="navbar-nav"><li class="nav-item dropdown">
      <a class="nav-link dropdown-toggle" href="#" role="button" data-bs-toggle="dropdown">Locations</a>
      <ul class="dropdown-menu"><li><a class="dropdown-item" href="/riverside">Riverside club</a></li></ul>
    </li></ul></div></div></nav>
  <main class="container"><h1>Northside Gym</h1>
    ${flash ? `<div class="alert alert-success alert-dismissible fade show">${escapeHtml(flash)}<button class="btn-close" data-bs-dismiss="alert" aria-label="Dismiss"></button></div>` : ""}
    <p class="d-md-none">Tap to call us</p><p class="d-none d-md-block">Visit the front desk</p><p class="d-none d-print-block">Printed copy</p>
    <div class="nav nav-tabs" role="tablist">
      <button class="nav-link active" role="tab" data-bs-toggle="tab" data-bs-target="#hours">Hours</button>
      <button class="nav-link" role="tab" data-bs-toggle="tab" data-bs-target="#prices">Prices</button>
    </div>
    <div class="tab-content"><div id="hours" class="tab-pane fade show active">Open from six daily</div><div id="prices" class="tab-pane fade">Thirty a month</div></div>
    <div id="faq" class="accordion">${question("towels", "Are towels included?", "Towels are free")}${question("guests", "Can I bring a guest?", "One guest a week")}</div>
    <button class="btn btn-primary" data-bs-toggle="modal" data-bs-target="#trial">Book a trial</button>
  </main>
  <div id="trial" class="modal fade" tabindex="-1"><div class="modal-dialog"><form class="modal-content p-3 needs-validation" method="post" action="/trial" novalidate>
    <h2>Your first class is free</h2>
    <div><label for="email">Email</label><input id="email" name="email" type="email" class="form-control" required>
      <div class="invalid-feedback">That address looks wrong</div></div>
    <button class="btn btn-primary">Send request</button>
  </form></div></div>
  <script>
    document.querySelector(".needs-validation").addEventListener("submit", function (event) {
      if (!this.checkValidity()) event.preventDefault();
      this.classList.add("was-validated");
    });
  </script>`;

export const start = () =>
  serve({
    files: { "/bootstrap/": npm("bootstrap/dist") },
    routes: {
      "GET /": ({ state }) => page("Northside Gym", head, home(state.flash)),
      "GET /riverside": () => page("Riverside", head, "<h1>Riverside has a 25 metre pool</h1>"),
      "POST /trial": ({ state, body }) => ((state.flash = `Trial booked for ${body.email}`), redirect("/")),
    },
  });

export const errands = {
  "tabs and an accordion": [
    { open: "/" },
    { notSee: "Thirty a month" },
    { click: "Prices" },
    { see: "Thirty a month" },
    { notSee: "Open from six daily" },
    { notSee: "Towels are free" },
    { click: "Are towels included?" },
    { see: "Towels are free" },
    { click: "Can I bring a guest?" },
    { see: "One guest a week" },
    { notSee: "Towels are free" },
  ],
  "a desktop screen, and a dropdown": [
    { open: "/" },
    { see: "Visit the front desk" },
    { notSee: "Tap to call us" },
    { notSee: "Printed copy" },
    { notSee: "Phone menu" },
    { notSee: "Riverside club" },
    { click: "Locations" },
    { click: "Riverside club" },
    { see: "25 metre pool" },
  ],
  "a validated form in a modal": [
    { open: "/" },
    { notSee: "Your first class is free" },
    { click: "Book a trial" },
    { see: "Your first class is free" },
    { notSee: "That address looks wrong" },
    { pause: 800 }, // the modal takes the focus when it has faded in
    { fill: { Email: "ada" }, enter: true },
    { see: "That address looks wrong" },
    { fill: { Email: "ada@example.com" } },
    { click: "Send request" },
    { see: "Trial booked for ada@example.com" },
    { click: "Dismiss" },
    { notSee: "Trial booked" },
  ],
};
