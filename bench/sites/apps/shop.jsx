import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

/** Uses XMLHttpRequest because jsdom has no `fetch`. */
function useProducts() {
  const [products, setProducts] = useState([]);
  useEffect(() => {
    const request = new XMLHttpRequest();
    request.addEventListener("load", () => setProducts(JSON.parse(request.responseText)));
    request.open("GET", "/products.json");
    request.send();
  }, []);
  return products;
}

function Product({ id, name, summary, price }) {
  return (
    <li className="item">
      <a href={`/products/${id}`}>{name}</a> <span>{summary}</span> <strong>{`${price} pence`}</strong>
    </li>
  );
}

function Shop() {
  const [draft, setDraft] = useState("");
  const [query, setQuery] = useState("");
  const shown = useProducts().filter(({ name }) => name.includes(query));
  return (
    <>
      <h1>Chandlery</h1>
      <label>
        Name contains <input value={draft} onChange={(event) => setDraft(event.target.value)} />
      </label>
      <button onClick={() => setQuery(draft)}>Filter</button>
      <p>{`Showing ${shown.length} products`}</p>
      <ul>
        {shown.map((product) => (
          <Product key={product.id} {...product} />
        ))}
      </ul>
    </>
  );
}

createRoot(document.getElementById("root")).render(<Shop />);
