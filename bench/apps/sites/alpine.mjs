// A quote wizard on Alpine: expressions in attributes, x-show with transitions, x-cloak, clickable plain elements.
import { npm } from "../kit/build.mjs";
import { page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const wizard = `<h1>Bicycle insurance</h1>
  <div x-cloak x-data="{
    step: 1, value: '', cover: 'basic', abroad: false, country: '', quote: null,
    async ask() {
      const body = new URLSearchParams({ value: this.value, cover: this.cover, country: this.country });
      this.quote = await (await fetch('/quote', { method: 'POST', body })).json();
      this.step = 3;
    },
  }">
    <p x-text="\`Step \${step} of 3\`"></p>
    <form x-show="step === 1" x-transition @submit.prevent="step = 2">
      <p>Tell us about the bicycle.</p>
      <label>Value <input type="number" x-model.number="value" required></label>
      <label><input type="checkbox" x-model="abroad"> I ride abroad</label>
      <template x-if="abroad"><label>Country <input x-model="country"></label></template>
      <button>Next</button>
    </form>
    <section x-show="step === 2" x-transition>
      <p>Pick your cover.</p>
      <template x-for="level in ['basic', 'theft', 'everything']" :key="level">
        <div style="cursor: pointer" @click="cover = level" x-text="'Cover: ' + level"></div>
      </template>
      <button @click="ask">Get a quote</button>
    </section>
    <template x-if="quote"><p x-text="quote.text"></p></template>
  </div>
  <div x-cloak x-data="{ open: false, hours: '' }" x-init="$watch('open', async () => (hours = await (await fetch('/hours')).json()))">
    <button @click="open = !open" :aria-expanded="open">Contact us</button>
    <p x-show="open" x-transition.duration.200ms @click.outside="open = false">Lines are open <span x-text="hours"></span></p>
  </div>`;

export const start = () =>
  serve({
    files: { "/alpine/": npm("alpinejs/dist") },
    routes: {
      "GET /": () =>
        page(
          "Bicycle insurance",
          `<style>[x-cloak] { display: none !important }</style><script defer src="/alpine/cdn.min.js"></script>`,
          wizard,
        ),
      "POST /quote": ({ body }) => json({ text: `${body.value / 20} a year for ${body.cover} cover in ${body.country}` }),
      "GET /hours": () => json("from 8 to 6"),
    },
  });

export const errands = {
  "a wizard with a conditional field": [
    { open: "/" },
    { see: "Step 1 of 3" },
    { notSee: "Pick your cover" },
    { fill: { Value: "900", "I ride abroad": true } },
    { fill: { Country: "France" }, enter: true },
    { see: "Pick your cover" },
    { notSee: "Tell us about the bicycle" },
    { click: "Cover: theft" },
    { click: "Get a quote" },
    { see: "45 a year for theft cover in France" },
  ],
  "a panel that closes on a click outside": [
    { open: "/" },
    { notSee: "Lines are open" },
    { click: "Contact us" },
    { see: "Lines are open from 8 to 6" },
    { fill: { "I ride abroad": true } },
    { notSee: "Lines are open" },
  ],
};
