"use client";
import { useActionState } from "react";
import { books } from "../catalogue";
import { reserve } from "./actions";

export function ReserveForm() {
  const [error, action, pending] = useActionState(reserve, "");
  return (
    <form action={action}>
      <label htmlFor="title">Title</label>
      <select id="title" name="title">
        {books.map(({ title }) => (
          <option key={title}>{title}</option>
        ))}
      </select>
      <label>
        Card number <input name="card" />
      </label>
      <button disabled={pending}>Hold it</button>
      {error && <p role="alert">{error}</p>}
    </form>
  );
}
