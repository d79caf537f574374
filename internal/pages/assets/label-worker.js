import{checkLabel as o}from"./fairdeal.js";onmessage=({data:{library:e,ratings:s}})=>{try{o(e,s),postMessage("")}catch(a){postMessage(a.message)}};
