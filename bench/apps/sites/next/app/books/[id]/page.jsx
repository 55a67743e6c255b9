import { Suspense } from "react";
import { books } from "../../catalogue";

export const dynamic = "force-dynamic";

async function Copies({ book }) {
  await new Promise((wake) => setTimeout(wake, 400));
  return <p>{book.copies} copies are on the shelf</p>;
}

export default async function Book({ params }) {
  const { id } = await params;
  const book = books.find((candidate) => candidate.id === id);
  return (
    <>
      <h1>
        {book.title} by {book.author}
      </h1>
      <Suspense fallback={<p>Counting copies</p>}>
        <Copies book={book} />
      </Suspense>
    </>
  );
}
