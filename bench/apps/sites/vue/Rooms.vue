<script setup>
import { computed, ref } from "vue";

const rooms = await (await fetch("/api/rooms")).json();
const guests = ref(1);
const fitting = computed(() => rooms.filter((room) => room.beds >= guests.value));
</script>

<template>
  <main>
    <h1>Harbour Inn</h1>
    <label for="guests">Guests</label>
    <select id="guests" v-model="guests">
      <option v-for="n in 4" :key="n" :value="n">{{ n }} staying</option>
    </select>
    <p>Rooms that fit: {{ fitting.length }}</p>
    <TransitionGroup tag="ul" name="fade">
      <li v-for="room in fitting" :key="room.id">
        <RouterLink :to="`/rooms/${room.id}`">{{ room.name }}</RouterLink>
      </li>
    </TransitionGroup>
  </main>
</template>
