<script setup>
import { computed, reactive, ref } from "vue";

const props = defineProps({ id: String });
const room = await (await fetch(`/api/rooms/${props.id}`)).json();
const booking = reactive({ name: "", arrival: "", nights: 1, extras: [], pay: "now" });
const total = computed(() => new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" }).format(room.price * booking.nights));
const receipt = ref("");

async function book() {
  const response = await fetch(`/api/rooms/${props.id}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(booking),
  });
  receipt.value = (await response.json()).receipt;
}
</script>

<template>
  <main>
    <h1>{{ room.name }} sleeps {{ room.beds }}</h1>
    <form v-show="!receipt" @submit.prevent="book">
      <p>
        <label>Lead guest <input v-model.trim.lazy="booking.name" required /></label>
      </p>
      <p>
        <label>Arrival <input v-model="booking.arrival" type="date" /></label>
      </p>
      <p>
        <label>Nights <input v-model.number="booking.nights" type="number" /></label>
      </p>
      <label v-for="extra in ['Breakfast', 'Parking']" :key="extra"
        ><input v-model="booking.extras" type="checkbox" :value="extra" /> {{ extra }}</label
      >
      <label v-for="when in ['now', 'later']" :key="when"><input v-model="booking.pay" type="radio" :value="when" /> Pay {{ when }}</label>
      <p>Total {{ total }}</p>
      <button>Book</button>
    </form>
    <Teleport to="body"
      ><p v-if="receipt" role="status">{{ receipt }}</p></Teleport
    >
  </main>
</template>
